#include "shared/sim/erosion.hpp"

#include "shared/sim/space.hpp"

namespace redoubt::sim {
namespace {

void removePiece(Terrain& terrain, Point point) {
    const Cell cell = cellAt(point);
    const Tile tile = terrain.at(cell);
    if (tile.material() == Material::Brick) terrain.set(cell, Tile::brick(tile.pieces() & ~pieceAt(point)));
}

/// One side of the shell's centre line: `inner` is next to the line, `outer` a piece further out.
ShellPhase strikeSide(Terrain& terrain, ShellPower power, Point inner, Point outer) {
    const Cell cell = cellAt(inner);
    const Tile tile = terrain.at(cell);
    const bool heavy = power >= ShellPower::BreaksConcrete;
    switch (tile.material()) {
    case Material::Brick:
        if ((tile.pieces() & pieceAt(inner)) == 0) return ShellPhase::Flying;
        if (heavy) terrain.set(cell, Tile{});
        removePiece(terrain, inner);
        removePiece(terrain, outer);
        return ShellPhase::HitBrick;
    case Material::Concrete:
        if (!heavy || !terrain.contains(cell)) return ShellPhase::HitWall;
        terrain.set(cell, Tile{});
        return ShellPhase::HitBrick;
    case Material::Forest:
        if (power == ShellPower::ClearsForest) terrain.set(cell, Tile{});
        return ShellPhase::Flying;
    default: return ShellPhase::Flying;
    }
}

} // namespace

ShellPhase strikeTerrain(Terrain& terrain, const Shell& shell) {
    const Direction direction = shell.direction;
    const int tip = along(shell.position, direction) - (signOf(direction) < 0 ? 1 : 0);
    const int line = across(shell.position, direction);
    const auto strike = [&](int inner, int outer) {
        return strikeSide(terrain, shell.power, pointAt(direction, tip, inner),
                          pointAt(direction, tip, outer));
    };
    const ShellPhase one = strike(line - 1, line - 1 - unitsPerPiece);
    const ShellPhase other = strike(line, line + unitsPerPiece);
    return one == ShellPhase::HitBrick || other == ShellPhase::Flying ? one : other;
}

} // namespace redoubt::sim
