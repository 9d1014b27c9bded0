#include "shared/sim/movement.hpp"

#include "shared/sim/speeds.hpp"

#include <utility>

namespace redoubt::sim {
namespace {

/// A turn that misses a gap by no more than this still enters it.
constexpr int gapHelp = 5 * unitsPerPixel;

bool hasClearGround(const Surroundings& nearby, Point centre) {
    return isGroundClear(nearby.world.terrain, nearby.layout, centre);
}

bool overlapsATank(const Surroundings& nearby, Point centre) {
    for (const TankId id : nearby.hulls.around(centre)) {
        const Tank& other = nearby.world.tanks[id];
        if (id != nearby.self && isOnField(other) && within(unitsPerBlock, centre, other.position))
            return true;
    }
    return false;
}

bool fits(const Surroundings& nearby, Point centre) {
    return hasClearGround(nearby, centre) && !overlapsATank(nearby, centre);
}

/// Takes the nearer lane, unless only the other leads anywhere.
/// A tank that others hem in stays between the two until it has room.
void enterLane(Tank& tank, const Surroundings& nearby) {
    Point first = inLane(tank.position, tank.facing);
    if (first == tank.position) return;
    Point second = moved(first, mainDirectionOf(tank.position - first), unitsPerTile);

    const auto leadsOn = [&](Point lane) { return hasClearGround(nearby, moved(lane, tank.facing, 1)); };
    if (walkingDistance(tank.position, second) <= gapHelp && !leadsOn(first) && leadsOn(second)) {
        std::swap(first, second);
    }
    if (fits(nearby, first)) {
        tank.position = first;
    } else if (fits(nearby, second)) {
        tank.position = second;
    }
}

/// How much of `distance` the ground allows. Obstacles begin on lines between tiles, so only a move
/// across such a line can meet one.
int groundAllows(const Surroundings& nearby, const Tank& tank, int distance) {
    const int toLine = pastTileLine(along(tank.position, tank.facing), opposite(tank.facing));
    if (distance <= toLine) return distance;
    const Point goal = moved(tank.position, tank.facing, distance);
    return hasClearGround(nearby, goal) ? distance : toLine;
}

int trafficAllows(const Surroundings& nearby, const Tank& tank, int distance) {
    for (const TankId id : nearby.hulls.around(moved(tank.position, tank.facing, distance))) {
        const Tank& other = nearby.world.tanks[id];
        const int ahead = distanceAhead(tank.position, tank.facing, other.position);
        if (id == nearby.self || ahead <= 0 || !isOnField(other)) continue;
        if (distanceAside(tank.position, tank.facing, other.position) >= unitsPerBlock) continue;
        distance = std::clamp(ahead - unitsPerBlock, 0, distance);
    }
    return distance;
}

} // namespace

bool isGroundClear(const Terrain& terrain, const Layout& layout, Point centre) {
    const Cell first = cellAt(centre - Point{halfTank, halfTank});
    const Cell last = cellAt(centre + Point{halfTank - 1, halfTank - 1});
    for (int row = first.row; row <= last.row; ++row) {
        for (int column = first.column; column <= last.column; ++column) {
            if (terrain.at({column, row}).blocksTanks()) return false;
        }
    }
    return std::ranges::none_of(
        layout.bases, [&](const Place& base) { return within(unitsPerBlock, centre, base.centre); });
}

bool isOccupied(const Play& play, Point centre) {
    return overlapsATank({play.world, play.match.layout, play.hulls}, centre);
}

void driveTank(Tank& tank, Steering steering, const Surroundings& nearby) {
    const auto direction = directionOf(steering);
    if (!direction) {
        tank.moving = false;
        return;
    }
    tank.facing = *direction;
    enterLane(tank, nearby);

    const int speed = speedOf(tank, nearby.world.terrain);
    const int distance = trafficAllows(nearby, tank, groundAllows(nearby, tank, speed));
    tank.position = moved(tank.position, tank.facing, distance);
    tank.moving = distance == speed;
}

} // namespace redoubt::sim
