#include "shared/driver/sight.hpp"

namespace redoubt::bot {

Sight look(const Terrain& terrain, Point from, Direction direction, int limit) {
    const auto [firstInner, secondInner] = innerPieces(direction);
    const int start = along(from, direction);
    Sight sight{.clear = limit, .open = limit};
    if (limit <= 0) return sight;
    for (int edge = -pastTileLine(start, direction); edge < limit; edge += unitsPerTile) {
        const int middle = start + (edge + unitsPerTile / 2) * signOf(direction);
        const auto [first, second] = tilesOfLane(terrain, direction, middle, across(from, direction));
        const bool concrete =
            first.material() == Material::Concrete || second.material() == Material::Concrete;
        const bool brick = (first.pieces() & firstInner) != 0 || (second.pieces() & secondInner) != 0;
        if (concrete || brick) sight.clear = std::clamp(edge, 0, sight.clear);
        if (concrete) return {.clear = sight.clear, .open = std::max(edge, 0)};
    }
    return sight;
}

bool endangersBase(const Outlook& outlook, Point from, Direction direction, int doubt) {
    const Point* base = outlook.ownBase();
    if (base == nullptr) return false;
    const int ahead = distanceAhead(from, direction, *base);
    if (ahead <= 0 || distanceAside(from, direction, *base) >= baseHitReach + doubt) return false;
    if (doubt > 0 || outlook.self.stars >= 2) return true; // The next star breaks concrete.

    // The home wall's concrete does not last, so only what lies before it counts as cover.
    const int toWall = ahead - unitsPerBlock;
    return look(outlook.world.terrain, from, direction, toWall).open == toWall;
}

} // namespace redoubt::bot
