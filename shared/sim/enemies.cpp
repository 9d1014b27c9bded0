#include "shared/sim/enemies.hpp"

#include "shared/sim/gun.hpp"
#include "shared/sim/movement.hpp"

#include <optional>

namespace redoubt::sim {
namespace {

constexpr Tick behaviourTicks = 4 * ticksPerSecond;

/// How much a kind likes each behaviour when it enters.
struct Temper {
    int roam{};
    int patrol{};
    int chase{};
    int attack{};
};

constexpr auto tempers = std::to_array<Temper>({
    {.roam = 100},                                          // Player
    {.roam = 60, .patrol = 25, .chase = 15, .attack = 0},   // Basic
    {.roam = 35, .patrol = 45, .chase = 15, .attack = 5},   // Fast
    {.roam = 25, .patrol = 15, .chase = 60, .attack = 0},   // Power
    {.roam = 35, .patrol = 20, .chase = 20, .attack = 25},  // Armour
    {.roam = 15, .patrol = 15, .chase = 70, .attack = -15}, // Boss
});
static_assert(tempers.size() == countOf<TankKind>);

/// Each enemy slot has its own player to go after, or the next one who is on the field.
const Tank* quarryOf(const Play& play, TankId id) {
    for (int offset = 0; offset < play.seatCount(); ++offset) {
        const Tank& player = play.world.tanks[(id + offset) % play.seatCount()];
        if (isOnField(player)) return &player;
    }
    return nullptr;
}

/// The longer an enemy lives and the later the stage, the more it is drawn to the base.
Behaviour nextBehaviour(const Play& play, TankId id) {
    const Tank& tank = play.world.tanks[id];
    const Rules& rules = play.match.rules;
    Dice dice = play.dice(id, Purpose::Behaviour);
    if (2 * tank.health <= figuresOf(tank.kind).health && dice.percent(40)) return Behaviour::Escape;

    const Temper& temper = tempers[static_cast<std::size_t>(tank.kind)];
    const int seconds = std::min((play.now() - tank.since) / ticksPerSecond, 100);
    const int attack =
        temper.attack + 2 * seconds + std::min(rules.stage, 40) + figuresOf(rules.difficulty).extraDrive;
    const int roll = dice.below(temper.roam + temper.patrol + temper.chase + std::max(attack, 0));
    if (roll < temper.roam) return Behaviour::Roam;
    if (roll < temper.roam + temper.patrol) return Behaviour::Patrol;
    if (roll >= temper.roam + temper.patrol + temper.chase) return Behaviour::AttackBase;

    const Tank* quarry = quarryOf(play, id);
    if (quarry == nullptr) return Behaviour::Roam;
    return play.now() < quarry->shieldedUntil ? Behaviour::Escape : Behaviour::Chase;
}

bool isOpen(const Play& play, const Tank& tank, Direction direction) {
    const Point ahead = moved(inLane(tank.position, direction), direction, unitsPerTile / 2);
    return isGroundClear(play.world.terrain, play.match.layout, ahead);
}

/// Along either axis on which `offset` is worth closing, by choice an open one.
Direction headingAlong(const Play& play, const Tank& tank, Point offset, Dice& dice) {
    if (std::abs(offset.x) < unitsPerTile || std::abs(offset.y) < unitsPerTile)
        return mainDirectionOf(offset);
    const bool vertical = dice.percent(50);
    const Direction choice = directionOn(vertical, offset);
    return isOpen(play, tank, choice) ? choice : directionOn(!vertical, offset);
}

Direction headingOf(const Play& play, TankId id, Dice& dice) {
    const Tank& tank = play.world.tanks[id];
    const Tank* quarry = quarryOf(play, id);
    const auto& bases = play.match.layout.bases;
    if (tank.behaviour == Behaviour::Chase && quarry != nullptr) {
        return headingAlong(play, tank, quarry->position - tank.position, dice);
    }
    if (tank.behaviour == Behaviour::Escape && quarry != nullptr) {
        return headingAlong(play, tank, tank.position - quarry->position, dice);
    }
    if (!bases.empty() && (tank.behaviour == Behaviour::AttackBase || dice.percent(20))) {
        return headingAlong(play, tank, bases.front().centre - tank.position, dice);
    }
    return directions[dice.below(directions.size())];
}

/// A patrol keeps to one hand and so goes round. The others try their luck or their goal.
Direction headingWhenBlocked(const Play& play, TankId id, Dice& dice) {
    const Tank& tank = play.world.tanks[id];
    const Direction right = clockwise(tank.facing);
    const int patience = tank.behaviour == Behaviour::AttackBase ? 28 : 12;
    if (dice.below(patience) != 0) return tank.facing;
    if (tank.behaviour == Behaviour::Patrol) return id % 2 == 0 ? right : opposite(right);
    if (dice.percent(40)) return headingOf(play, id, dice);
    return dice.percent(50) ? right : opposite(right);
}

Direction steer(const Play& play, TankId id) {
    const Tank& tank = play.world.tanks[id];
    Dice dice = play.dice(id, Purpose::Steering);
    if (!tank.moving) return headingWhenBlocked(play, id, dice);

    const bool atCrossing =
        pastTileLine(along(tank.position, tank.facing), tank.facing) < figuresOf(tank.kind).speed;
    if (!atCrossing || tank.behaviour == Behaviour::Patrol) return tank.facing;
    if (!dice.percent(tank.behaviour == Behaviour::Roam ? 10 : 25)) return tank.facing;
    return headingOf(play, id, dice);
}

std::optional<Direction> sidestep(const Play& play, const Tank& tank, const Shell& shell) {
    constexpr int lookout = 6 * unitsPerBlock;
    const int ahead = distanceAhead(shell.position, shell.direction, tank.position);
    if (ahead < 0 || ahead > lookout) return std::nullopt;
    const int aside = distanceAside(shell.position, shell.direction, tank.position);
    if (aside >= tankHitReach + halfTank / 2) return std::nullopt;

    const Direction away = directionOn(!isVertical(shell.direction), tank.position - shell.position);
    const bool halfAcross = tank.moving && tank.facing == opposite(away) && aside < halfTank / 2;
    const Direction choice = halfAcross ? tank.facing : away;
    if (isOpen(play, tank, choice)) return choice;
    if (isOpen(play, tank, opposite(choice))) return opposite(choice);
    return std::nullopt;
}

/// The boss sees three shells in four coming.
std::optional<Direction> dodge(const Play& play, const Tank& boss) {
    for (TankId player = 0; player < play.seatCount(); ++player) {
        for (const Shell& shell : shellsOf(play.world, player)) {
            if (shell.phase != ShellPhase::Flying) continue;
            if (!diceFor(play.match.rules.seed, shell.since, player, Purpose::Dodge).percent(75)) continue;
            if (const auto direction = sidestep(play, boss, shell)) return direction;
        }
    }
    return std::nullopt;
}

/// Enemies never aim, but those with a goal fire twice as often.
bool pullsTrigger(const Play& play, TankId id) {
    const Behaviour behaviour = play.world.tanks[id].behaviour;
    const int eagerness = behaviour == Behaviour::Chase || behaviour == Behaviour::AttackBase ? 2 : 1;
    return play.dice(id, Purpose::Trigger).below(figuresOf(play.match.rules.difficulty).ticksPerShot) <
           eagerness;
}

} // namespace

Input commandEnemy(Play& play, TankId id) {
    if (play.now() < play.world.standing.enemiesFrozenUntil) return {};

    Tank& tank = play.world.tanks[id];
    if ((play.now() - tank.since) % behaviourTicks == 1) tank.behaviour = nextBehaviour(play, id);
    const auto evasion = tank.kind == TankKind::Boss ? dodge(play, tank) : std::nullopt;
    return {.steering = toward(evasion ? *evasion : steer(play, id)), .fire = pullsTrigger(play, id)};
}

} // namespace redoubt::sim
