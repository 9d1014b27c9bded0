#pragma once

#include <cstdint>

namespace redoubt {

/// Sixtieths of a second since the match began.
using Tick = std::int32_t;
inline constexpr Tick ticksPerSecond = 60;

/// Rounded up, as a countdown shows it.
constexpr int secondsOfCountdown(std::int64_t ticksLeft) {
    return ticksLeft <= 0 ? 0 : static_cast<int>((ticksLeft + ticksPerSecond - 1) / ticksPerSecond);
}

/// Distances are in quarter pixels, so that every speed is a whole number.
inline constexpr int unitsPerPixel = 4;
inline constexpr int unitsPerTile = 8 * unitsPerPixel;
inline constexpr int tilesPerBlock = 2;
inline constexpr int unitsPerBlock = tilesPerBlock * unitsPerTile; ///< Also the size of a tank.

enum class Direction : std::uint8_t { Up, Right, Down, Left };

struct Point {
    std::int32_t x{};
    std::int32_t y{};

    bool operator==(const Point&) const = default;
    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
};

/// The place of a tile.
struct Cell {
    int column{};
    int row{};

    bool operator==(const Cell&) const = default;
};

constexpr bool isVertical(Direction direction) {
    return direction == Direction::Up || direction == Direction::Down;
}

constexpr Direction opposite(Direction direction) {
    return static_cast<Direction>((static_cast<int>(direction) + 2) % 4);
}

constexpr Point moved(Point from, Direction direction, int distance) {
    const int along = direction == Direction::Up || direction == Direction::Left ? -distance : distance;
    return isVertical(direction) ? Point{from.x, from.y + along} : Point{from.x + along, from.y};
}

/// The centre of the 2x2 tiles whose top left one is `corner`.
constexpr Point blockCentre(Cell corner) {
    return {(corner.column + 1) * unitsPerTile, (corner.row + 1) * unitsPerTile};
}

} // namespace redoubt
