#pragma once

#include "protocol/wire/bit_stream.hpp"
#include "shared/match.hpp"
#include "shared/sim/speeds.hpp"

#include <algorithm>
#include <limits>

// Every field of World, with its range on the wire and what it is expected to be. For world_delta.cpp only.

namespace redoubt {

static_assert(sizeof(Tank) == 32 && sizeof(Shell) == 16 && sizeof(Seat) == 16 && sizeof(Pickup) == 16 &&
                  sizeof(Base) == 12 && sizeof(Flag) == 16 && sizeof(Standing) == 24,
              "a new field needs a line in this file");

inline constexpr int leastCoordinate = -256;
inline constexpr int greatestCoordinate = 8191;
inline constexpr Tick latestDeadline = longestMatch + 60 * 60 * ticksPerSecond;

constexpr Point withinWire(Point point) {
    return {std::clamp(point.x, leastCoordinate, greatestCoordinate),
            std::clamp(point.y, leastCoordinate, greatestCoordinate)};
}

/// Where something is after `ticks` at a steady speed.
constexpr Point extrapolated(Point from, Direction direction, int speed, Tick ticks) {
    constexpr Tick longerThanAnyRun = 4096;
    return withinWire(moved(from, direction, speed * std::clamp(ticks, 0, longerThanAnyRun)));
}

/// Codes single items against the guesses for them, in either direction. When it reads, an item starts out as
/// its guess.
template <class Stream>
class WorldFields {
public:
    /// Of `world`, only the tick and what has already been coded are looked at.
    WorldFields(Stream& stream, const World& baseline, const World& world)
        : stream_(stream), baseline_(baseline), world_(world), elapsed_(world.tick - baseline.tick) {}

    template <class Item>
    Item guess(const Item& before) const {
        return before;
    }

    Tank guess(Tank tank) const {
        if (tank.moving) {
            tank.position =
                extrapolated(tank.position, tank.facing, speedOf(tank, baseline_.terrain), elapsed_);
        }
        return tank;
    }

    Shell guess(Shell shell) const {
        if (shell.phase == ShellPhase::Flying) {
            shell.position = extrapolated(shell.position, shell.direction, speedOf(shell), elapsed_);
        }
        return shell;
    }

    void code(Tile& tile, const Tile& /*guess*/, std::size_t /*index*/) {
        unsigned pieces = tile.pieces();
        Material material = tile.material();
        if (codeFlag(stream_, material == Material::Empty || material == Material::Brick)) {
            if (codeFlag(stream_, pieces != 0))
                codeRanged(stream_, pieces, 0, Tile::allPieces);
            else
                pieces = 0;
            tile = Tile::brick(pieces);
        } else {
            codeRanged(stream_, material, static_cast<int>(Material::Concrete),
                       static_cast<int>(Material::Snow));
            tile = Tile{material};
        }
    }

    void code(Tank& tank, const Tank& guess, std::size_t /*index*/) {
        tank.input.fire = codeFlag(stream_, tank.input.fire);
        choice(tank.input.steering, guess.input.steering, Steering::Left);
        choice(tank.facing, directionOf(tank.input.steering).value_or(guess.facing), Direction::Left);
        tank.moving = codeFlag(stream_, tank.moving);
        if (codeFlag(stream_, tank.position != guess.position)) {
            const bool turned = isVertical(tank.facing) != isVertical(guess.facing);
            coordinate(tank.position.x, guess.position.x, turned && isVertical(tank.facing));
            coordinate(tank.position.y, guess.position.y, turned && !isVertical(tank.facing));
        }

        Tank onlyDriven = guess;
        onlyDriven.input = tank.input;
        onlyDriven.facing = tank.facing;
        onlyDriven.moving = tank.moving;
        onlyDriven.position = tank.position;
        if (!codeFlag(stream_, tank != onlyDriven)) return;

        past(tank.since, guess.since);
        deadline(tank.shieldedUntil, guess.shieldedUntil);
        deadline(tank.stunnedUntil, guess.stunnedUntil);
        choice(tank.phase, guess.phase, TankPhase::Wrecked);
        choice(tank.kind, guess.kind);
        choice(tank.behaviour, guess.behaviour, Behaviour::AttackBase);
        choice(tank.team, guess.team);
        choice(tank.stars, guess.stars, std::uint8_t{maxStars});
        counter(tank.health, guess.health);
        choice(tank.flashing, guess.flashing, true);
        tankId(tank.killer, guess.killer);
    }

    void code(Shell& shell, const Shell& guess, std::size_t index) {
        const Shell& before = baseline_.shells[index];
        const Tank& owner = world_.tanks[ownerOfShell(index)];
        const bool flying = codeFlag(stream_, shell.phase == ShellPhase::Flying);
        if (flying)
            shell.phase = ShellPhase::Flying;
        else
            codeRanged(stream_, shell.phase, 0, static_cast<int>(ShellPhase::Cancelled));
        past(shell.since, guess.since);

        // Either the flight that the baseline knew has ended, or this is a new shot.
        const bool landed = !flying && before.phase == ShellPhase::Flying;
        choice(shell.direction, landed ? before.direction : owner.facing, Direction::Left);
        choice(shell.power, guess.power, ShellPower::ClearsForest);
        tankId(shell.victim, flying ? nobody : guess.victim);

        const Tick age = world_.tick - shell.since;
        const Point expected =
            landed ? extrapolated(before.position, shell.direction, speedOf(shell), elapsed_ - age)
                   : shotFrom(owner, shell, age);
        if (codeFlag(stream_, shell.position != expected)) {
            coordinate(shell.position.x, expected.x);
            coordinate(shell.position.y, expected.y);
        } else {
            shell.position = expected;
        }
    }

    void code(Seat& seat, const Seat& guess, std::size_t /*index*/) {
        counter(seat.score, guess.score);
        counter(seat.kills, guess.kills);
        counter(seat.deaths, guess.deaths);
        const Seat onlyScored{seat.score,     seat.kills, seat.deaths, guess.tally,
                              guess.occupant, guess.team, guess.lives};
        if (!codeFlag(stream_, seat != onlyScored)) return;

        for (std::size_t kind = 0; kind < seat.tally.size(); ++kind)
            counter(seat.tally[kind], guess.tally[kind]);
        choice(seat.occupant, guess.occupant, Occupant::Away);
        choice(seat.team, guess.team);
        counter(seat.lives, guess.lives);
    }

    void code(Pickup& pickup, const Pickup& guess, std::size_t /*index*/) {
        place(pickup.position, guess.position);
        past(pickup.since, guess.since);
        choice(pickup.phase, guess.phase, PickupPhase::Taken);
        choice(pickup.kind, guess.kind);
        tankId(pickup.taker, guess.taker);
    }

    void code(Base& base, const Base& guess, std::size_t /*index*/) {
        deadline(base.fortifiedUntil, guess.fortifiedUntil);
        past(base.hitAt, guess.hitAt);
        counter(base.health, guess.health);
    }

    void code(Flag& flag, const Flag& guess, std::size_t /*index*/) {
        place(flag.position, guess.position);
        past(flag.since, guess.since);
        choice(flag.phase, guess.phase, FlagPhase::Captured);
        tankId(flag.carrier, guess.carrier);
    }

    void code(Standing& standing, const Standing& guess, std::size_t /*index*/) {
        past(standing.since, guess.since);
        deadline(standing.enemiesFrozenUntil, guess.enemiesFrozenUntil);
        deadline(standing.nextEnemyAt, guess.nextEnemyAt);
        counter(standing.teamScores[0], guess.teamScores[0]);
        counter(standing.teamScores[1], guess.teamScores[1]);
        choice(standing.phase, guess.phase, MatchPhase::Over);
        choice(standing.winningTeam, guess.winningTeam);
        tankId(standing.winningSeat, guess.winningSeat);
        counter(standing.enemiesEntered, guess.enemiesEntered);
    }

private:
    /// Where a shell is that its owner fired `age` ticks ago, if the owner has driven straight on since.
    Point shotFrom(const Tank& owner, const Shell& shell, Tick age) const {
        const int ownerSpeed = owner.moving ? speedOf(owner, baseline_.terrain) : 0;
        const Point firedAt = extrapolated(owner.position, opposite(owner.facing), ownerSpeed, age);
        const Point muzzle = moved(firedAt, shell.direction, unitsPerBlock / 2);
        return extrapolated(muzzle, shell.direction, speedOf(shell),
                            shell.phase == ShellPhase::Flying ? age : 0);
    }

    /// One bit if `value` is as expected. Returns whether more must follow.
    template <class Value>
    bool differs(Value& value, const Value& expected) {
        if (codeFlag(stream_, value != expected)) return true;
        value = expected;
        return false;
    }

    template <class Value>
    void choice(Value& value, Value expected, Value last = allOf<Value>().back()) {
        if (differs(value, expected)) codeRanged(stream_, value, 0, static_cast<int>(last));
    }

    template <class Value>
    void counter(Value& value, Value expected) {
        // Far from the limits of an int, so that no step can overflow it.
        constexpr std::int64_t most = std::min<std::int64_t>(std::numeric_limits<Value>::max(), 1 << 30);
        if (differs(value, expected))
            codeNear(stream_, value, expected, 1, std::is_signed_v<Value> ? -most : 0, most);
    }

    void past(Tick& tick, Tick expected) {
        if (!differs(tick, expected)) return;
        const std::int64_t age = codeSmall(stream_, world_.tick - tick, 1);
        Stream::require(age <= world_.tick, "a moment before the match");
        tick = world_.tick - static_cast<Tick>(age);
    }

    void deadline(Tick& tick, Tick expected) {
        if (differs(tick, expected)) codeNear(stream_, tick, world_.tick, 8, 0, latestDeadline);
    }

    void tankId(TankId& id, TankId expected) {
        if (!differs(id, expected)) return;
        const std::size_t tanks = baseline_.tanks.size();
        std::size_t index = std::min<std::size_t>(id, tanks);
        codeRanged(stream_, index, 0, tanks);
        id = index == tanks ? nobody : static_cast<TankId>(index);
    }

    /// After a turn, the coordinate across the new way has usually snapped to the nearest tile.
    void coordinate(std::int32_t& value, std::int32_t expected, bool snapped = false) {
        const std::int32_t nearestTile =
            std::min(expected + unitsPerTile / 2, greatestCoordinate) & -unitsPerTile;
        if (differs(value, snapped ? nearestTile : expected)) {
            codeNear(stream_, value, expected, 4, leastCoordinate, greatestCoordinate);
        }
    }

    void place(Point& point, Point expected) {
        if (!differs(point, expected)) return;
        codeRanged(stream_, point.x, leastCoordinate, greatestCoordinate);
        codeRanged(stream_, point.y, leastCoordinate, greatestCoordinate);
    }

    Stream& stream_;
    const World& baseline_;
    const World& world_;
    Tick elapsed_;
};

} // namespace redoubt
