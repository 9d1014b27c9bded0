#pragma once

#include "shared/geometry.hpp"

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace redoubt {

inline constexpr int classicFieldBlocks = 13;
inline constexpr int maxFieldBlocks = 64;
inline constexpr int maxFieldTiles = maxFieldBlocks * tilesPerBlock;

enum class Material : std::uint8_t { Empty, Brick, Concrete, Forest, Water, Snow };

/// 8x8 pixels of one material. Brick erodes in four pieces of 4x4.
class Tile {
public:
    /// A bit for each piece: 1 top left, 2 top right, 4 bottom left, 8 bottom right.
    static constexpr unsigned allPieces = 0b1111;

    constexpr Tile() = default;
    constexpr explicit Tile(Material material)
        : bits_(static_cast<unsigned>(material) << 4U | (material == Material::Brick ? allPieces : 0U)) {}

    /// Brick of which only these pieces stand; empty ground if none does.
    static constexpr Tile brick(unsigned pieces) {
        Tile tile;
        if (pieces != 0) tile.bits_ = static_cast<unsigned>(Material::Brick) << 4U | (pieces & allPieces);
        return tile;
    }

    constexpr Material material() const { return static_cast<Material>(bits_ >> 4U); }
    constexpr unsigned pieces() const { return bits_ & allPieces; }
    constexpr bool blocksTanks() const {
        const Material kind = material();
        return kind == Material::Brick || kind == Material::Concrete || kind == Material::Water;
    }

    bool operator==(const Tile&) const = default;

private:
    std::uint8_t bits_{};
};

class Terrain {
public:
    Terrain() = default;
    Terrain(int columns, int rows)
        : columns_(columns), rows_(rows), tiles_(static_cast<std::size_t>(columns * rows)) {}

    int columns() const { return columns_; }
    int rows() const { return rows_; }
    Point size() const { return {columns_ * unitsPerTile, rows_ * unitsPerTile}; }

    bool contains(Cell cell) const {
        return cell.column >= 0 && cell.column < columns_ && cell.row >= 0 && cell.row < rows_;
    }

    /// All around the field is concrete.
    Tile at(Cell cell) const { return contains(cell) ? tiles_[indexOf(cell)] : Tile{Material::Concrete}; }

    /// Does nothing outside the field.
    void set(Cell cell, Tile tile) {
        if (contains(cell)) tiles_[indexOf(cell)] = tile;
    }

    /// Row after row.
    std::span<const Tile> tiles() const { return tiles_; }
    std::span<Tile> tiles() { return tiles_; }

    bool operator==(const Terrain&) const = default;

private:
    std::size_t indexOf(Cell cell) const { return cell.row * columns_ + cell.column; }

    int columns_{};
    int rows_{};
    std::vector<Tile> tiles_;
};

} // namespace redoubt
