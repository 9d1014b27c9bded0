#include "shared/level/blocks.hpp"

#include <algorithm>
#include <utility>

namespace redoubt {

Cell turnedBlock(const Terrain& terrain, Cell corner) {
    return {terrain.columns() - tilesPerBlock - corner.column, terrain.rows() - tilesPerBlock - corner.row};
}

Cell clampedBlock(const Terrain& terrain, Cell corner) {
    return {std::max(0, std::min(corner.column, terrain.columns() - tilesPerBlock)),
            std::max(0, std::min(corner.row, terrain.rows() - tilesPerBlock))};
}

bool isClearBlock(const Terrain& terrain, Cell corner) {
    return std::ranges::none_of(tilesOfBlock(corner),
                                [&](Cell cell) { return terrain.at(cell).blocksTanks(); });
}

void fillTiles(Terrain& terrain, Cell topLeft, Cell bottomRight, Material material) {
    for (int row = topLeft.row; row <= bottomRight.row; ++row) {
        for (int column = topLeft.column; column <= bottomRight.column; ++column) {
            terrain.set({column, row}, Tile{material});
        }
    }
}

void fillBlock(Terrain& terrain, Cell corner, Material material) {
    fillTiles(terrain, corner, shifted(corner, 1, 1), material);
}

void wallIn(Terrain& terrain, Cell corner) {
    fillTiles(terrain, shifted(corner, -1, -1), shifted(corner, 2, 2), Material::Brick);
    fillBlock(terrain, corner, Material::Empty);
}

Cell classicBase(const Terrain& terrain) {
    return clampedBlock(terrain, {terrain.columns() / 2 - 1, terrain.rows()});
}

std::array<Cell, 2> classicSpawns(const Terrain& terrain, Cell home) {
    return {clampedBlock(terrain, shifted(home, -2 * tilesPerBlock, 0)),
            clampedBlock(terrain, shifted(home, 2 * tilesPerBlock, 0))};
}

std::array<Cell, 3> classicEntries(const Terrain& terrain) {
    return {Cell{0, 0}, Cell{classicBase(terrain).column, 0}, clampedBlock(terrain, {terrain.columns(), 0})};
}

void putMarker(Level& level, const Marker& marker) {
    fillBlock(level.terrain, marker.corner, Material::Empty);
    std::erase_if(level.markers,
                  [&](const Marker& other) { return blocksOverlap(other.corner, marker.corner); });
    const auto readingOrder = [](const Marker& each) {
        return std::pair{each.corner.row, each.corner.column};
    };
    level.markers.insert(std::ranges::upper_bound(level.markers, readingOrder(marker), {}, readingOrder),
                         marker);
}

std::vector<Marker> markersOf(const Layout& layout) {
    std::vector<Marker> markers;
    const auto add = [&](MarkerKind kind, const Place& place) {
        markers.push_back({kind, place.team, cornerOfBlock(place.centre)});
    };
    for (const Place& spawn : layout.spawns) add(MarkerKind::Spawn, spawn);
    for (const Point entry : layout.enemyEntries) add(MarkerKind::EnemyEntry, {entry, Team::None});
    for (const Place& flag : layout.flags) add(MarkerKind::Flag, flag);
    for (const Place& base : layout.bases) add(MarkerKind::Base, base);
    return markers;
}

} // namespace redoubt
