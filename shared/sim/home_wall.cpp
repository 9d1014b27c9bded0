#include "shared/sim/home_wall.hpp"

namespace redoubt::sim {
namespace {

constexpr Tick fortifiedTicks = 1280;
constexpr Tick warningTicks = 192;
constexpr Tick blinkTicks = 16;

/// The ring of tiles around a base, less the concrete and water that the level has there.
template <class Action>
void forEachWallCell(const Layout& layout, std::size_t side, Action action) {
    const Cell middle = cellAt(layout.bases[side].centre);
    for (int down = -2; down <= 1; ++down) {
        for (int right = -2; right <= 1; ++right) {
            const Cell cell{middle.column + right, middle.row + down};
            const Material material = layout.terrain.at(cell).material();
            const bool onRing = down == -2 || down == 1 || right == -2 || right == 1;
            if (onRing && material != Material::Concrete && material != Material::Water) action(cell);
        }
    }
}

bool isUnderATank(const World& world, Cell cell) {
    constexpr int halfTile = unitsPerTile / 2;
    const Point middle = blockCentre(cell) - Point{halfTile, halfTile};
    return std::ranges::any_of(world.tanks, [&](const Tank& tank) {
        return isOnField(tank) && within(halfTank + halfTile, middle, tank.position);
    });
}

void buildWall(Play& play, std::size_t side, Material material) {
    forEachWallCell(play.match.layout, side, [&](Cell cell) {
        if (!isUnderATank(play.world, cell)) play.world.terrain.set(cell, Tile{material});
    });
}

} // namespace

void fortifyBase(Play& play, std::size_t side) {
    play.world.bases[side].fortifiedUntil = play.now() + fortifiedTicks;
    buildWall(play, side, Material::Concrete);
}

void endFortifications(Play& play) {
    for (std::size_t side = 0; side < play.world.bases.size(); ++side) {
        if (play.world.bases[side].fortifiedUntil == play.now()) buildWall(play, side, Material::Brick);
    }
}

void blinkFortifications(Terrain& shown, const World& world, const Layout& layout) {
    for (std::size_t side = 0; side < world.bases.size(); ++side) {
        const Tick left = world.bases[side].fortifiedUntil - world.tick;
        if (left <= 0 || left >= warningTicks || left / blinkTicks % 2 == 0) continue;
        forEachWallCell(layout, side, [&](Cell cell) {
            if (shown.at(cell).material() == Material::Concrete) shown.set(cell, Tile{Material::Brick});
        });
    }
}

} // namespace redoubt::sim
