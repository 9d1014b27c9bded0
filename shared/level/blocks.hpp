#pragma once

#include "shared/level/layout.hpp"
#include "shared/level/level.hpp"

#include <array>
#include <vector>

// Tanks and markers cover 2x2 tiles. Such a block is named by its top left tile, its corner.

namespace redoubt {

inline constexpr int classicFieldTiles = classicFieldBlocks * tilesPerBlock;

constexpr Cell shifted(Cell cell, int columns, int rows) {
    return {cell.column + columns, cell.row + rows};
}

constexpr std::array<Cell, 4> tilesOfBlock(Cell corner) {
    return {corner, shifted(corner, 1, 0), shifted(corner, 0, 1), shifted(corner, 1, 1)};
}

constexpr Cell cornerOfBlock(Point centre) {
    return {centre.x / unitsPerTile - 1, centre.y / unitsPerTile - 1};
}

/// Whether two blocks share a tile, or have fewer than `gap` tiles between them.
constexpr bool blocksOverlap(Cell one, Cell other, int gap = 0) {
    const auto near = [gap](int difference) {
        return -tilesPerBlock - gap < difference && difference < tilesPerBlock + gap;
    };
    return near(one.column - other.column) && near(one.row - other.row);
}

/// Where a block ends up when the field is turned by half.
Cell turnedBlock(const Terrain& terrain, Cell corner);

/// The nearest block that lies wholly on the field.
Cell clampedBlock(const Terrain& terrain, Cell corner);

/// Whether a tank can stand there.
bool isClearBlock(const Terrain& terrain, Cell corner);

/// Both ends are included.
void fillTiles(Terrain& terrain, Cell topLeft, Cell bottomRight, Material material);
void fillBlock(Terrain& terrain, Cell corner, Material material);

/// Clears a block and rings it with one tile of brick.
void wallIn(Terrain& terrain, Cell corner);

/// The middle of the bottom edge.
Cell classicBase(const Terrain& terrain);

/// Two blocks to either side of `home`.
std::array<Cell, 2> classicSpawns(const Terrain& terrain, Cell home);

/// The top edge's ends and middle.
std::array<Cell, 3> classicEntries(const Terrain& terrain);

/// Clears the ground under `marker`, removes the markers that it overlaps, and keeps the reading order.
void putMarker(Level& level, const Marker& marker);

/// Every place of a layout, the spawns first.
std::vector<Marker> markersOf(const Layout& layout);

} // namespace redoubt
