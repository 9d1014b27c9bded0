#include "shared/sim/spawning.hpp"

#include "shared/sim/modes/hooks.hpp"
#include "shared/sim/movement.hpp"

namespace redoubt::sim {
namespace {

constexpr Tick playerSparkleTicks = 37;
constexpr Tick enemySparkleTicks = 56;

/// Any spawn this far from all opponents is as good as another.
constexpr int safeDistance = 8 * unitsPerBlock;
constexpr int spawnsCompared = 8;

int distanceToOpponents(const Play& play, TankId seat, Point place) {
    int nearest = safeDistance;
    for (const Tank& other : play.world.tanks) {
        if (isOnField(other) && areOpponents(play.world.tanks[seat], other)) {
            nearest = std::min(nearest, walkingDistance(place, other.position));
        }
    }
    return nearest;
}

bool isDue(const Play& play, TankId seat) {
    const Tank& tank = play.world.tanks[seat];
    if (isOnField(tank) || !isPresent(play.world.seats[seat])) return false;
    if (play.isCoop() && play.world.seats[seat].lives == 0) return false;
    return tank.phase == TankPhase::Absent ||
           play.now() >= tank.since + hooksOf(play.match.rules.mode).respawnTicks;
}

void respawn(Play& play, TankId seat) {
    const auto place = hooksOf(play.match.rules.mode).chooseSpawn(play, seat);
    if (!place) return;

    Tank& tank = play.world.tanks[seat];
    tank.facing = play.isCoop() ? Direction::Up : mainDirectionOf(middleOf(play.world.terrain) - *place);
    tank.health = 1;
    tank.stunnedUntil = std::min(tank.stunnedUntil, play.now());
    placeTank(play, seat, *place);
}

void endSparkle(Play& play, TankId id) {
    Tank& tank = play.world.tanks[id];
    if (play.now() < tank.since + (play.isPlayer(id) ? playerSparkleTicks : enemySparkleTicks)) return;
    tank.phase = TankPhase::Active;
    tank.since = play.now();
    if (!play.isPlayer(id)) return;
    const Tick start = play.world.standing.phase == MatchPhase::Countdown ? countdownTicks : play.now();
    tank.shieldedUntil = start + hooksOf(play.match.rules.mode).spawnShieldTicks;
}

} // namespace

std::optional<Point> freePlaceNear(const Play& play, Point taken) {
    constexpr int furthest = 6 * unitsPerBlock;
    std::optional<Point> best;
    int limit = furthest;
    for (const Direction direction : directions) {
        for (int distance = unitsPerTile; distance < limit; distance += unitsPerTile) {
            const Point place = moved(taken, direction, distance);
            if (!isGroundClear(play.world.terrain, play.match.layout, place)) break;
            if (isOccupied(play, place)) continue;
            best = place;
            limit = distance;
        }
    }
    return best;
}

std::optional<Point> ownSpawn(const Play& play, TankId seat) {
    const auto& spawns = play.match.layout.spawns;
    for (std::size_t offset = 0; offset < spawns.size(); ++offset) {
        const Point place = spawns[(seat + offset) % spawns.size()].centre;
        if (!isOccupied(play, place)) return place;
    }
    return freePlaceNear(play, spawns[seat % spawns.size()].centre);
}

std::optional<Point> safeSpawn(const Play& play, TankId seat) {
    const auto& spawns = play.match.layout.spawns;
    const Team team = play.world.tanks[seat].team;
    const std::size_t first = play.dice(seat, Purpose::Spawn).below(static_cast<int>(spawns.size()));

    std::optional<Point> best;
    std::optional<Point> taken;
    int bestDistance = -1;
    int compared = 0;
    for (std::size_t offset = 0; offset < spawns.size() && compared < spawnsCompared; ++offset) {
        const Place& spawn = spawns[(first + offset) % spawns.size()];
        if (team != Team::None && spawn.team != team) continue;
        if (isOccupied(play, spawn.centre)) {
            taken = spawn.centre;
            continue;
        }
        ++compared;
        const int distance = distanceToOpponents(play, seat, spawn.centre);
        if (distance == safeDistance) return spawn.centre;
        if (distance > bestDistance) {
            best = spawn.centre;
            bestDistance = distance;
        }
    }
    return best || !taken ? best : freePlaceNear(play, *taken);
}

void placeTank(Play& play, TankId id, Point centre) {
    // A shovel may have built on a spawn next to the base.
    for (const Point corner : {Point{0, 0}, Point{1, 0}, Point{0, 1}, Point{1, 1}}) {
        const Cell cell = cellAt(centre - corner);
        if (play.world.terrain.at(cell).blocksTanks()) play.world.terrain.set(cell, Tile{});
    }
    Tank& tank = play.world.tanks[id];
    tank.position = centre;
    tank.phase = TankPhase::Spawning;
    tank.since = play.now();
    play.addHull(id);
}

void spawnTanks(Play& play) {
    for (TankId id = 0; id < play.tankCount(); ++id) {
        if (play.world.tanks[id].phase == TankPhase::Spawning) {
            endSparkle(play, id);
        } else if (play.isPlayer(id) && isDue(play, id)) {
            respawn(play, id);
        }
    }
}

} // namespace redoubt::sim
