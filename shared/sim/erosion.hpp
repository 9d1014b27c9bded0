#pragma once

#include "shared/world.hpp"

namespace redoubt::sim {

/// Brick is made of pieces of this size, and no shell flies further in a tick.
inline constexpr int unitsPerPiece = unitsPerTile / 2;

/// The bit of Tile::pieces() for the piece that `point` lies in.
constexpr unsigned pieceAt(Point point) {
    const unsigned inTopRow = (point.x & unitsPerPiece) != 0 ? 0b10 : 0b01;
    return (point.y & unitsPerPiece) != 0 ? inTopRow << 2U : inTopRow;
}

/// Lets a shell act on the terrain at its tip. Returns Flying if nothing there stops it.
ShellPhase strikeTerrain(Terrain& terrain, const Shell& shell);

} // namespace redoubt::sim
