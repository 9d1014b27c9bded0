#pragma once

#include "shared/geometry.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

// Geometry that reads the same in all four directions, so that no side of a field is favoured.

namespace redoubt::sim {

inline constexpr int halfTank = unitsPerBlock / 2;
inline constexpr std::array directions{Direction::Up, Direction::Right, Direction::Down, Direction::Left};

constexpr Direction clockwise(Direction direction) {
    return static_cast<Direction>((static_cast<int>(direction) + 1) % 4);
}

/// 1 if coordinates rise in `direction`, otherwise -1.
constexpr int signOf(Direction direction) {
    return direction == Direction::Right || direction == Direction::Down ? 1 : -1;
}

/// The coordinate that changes in `direction`.
constexpr int along(Point point, Direction direction) {
    return isVertical(direction) ? point.y : point.x;
}

/// The coordinate that does not.
constexpr int across(Point point, Direction direction) {
    return isVertical(direction) ? point.x : point.y;
}

constexpr Point pointAt(Direction direction, int alongIt, int acrossIt) {
    return isVertical(direction) ? Point{acrossIt, alongIt} : Point{alongIt, acrossIt};
}

/// How far `target` lies ahead of `from`; negative if it is behind.
constexpr int distanceAhead(Point from, Direction direction, Point target) {
    return along(target - from, direction) * signOf(direction);
}

inline int distanceAside(Point from, Direction direction, Point target) {
    return std::abs(across(target - from, direction));
}

/// Less than `reach` apart on both axes.
inline bool within(int reach, Point one, Point other) {
    return std::abs(one.x - other.x) < reach && std::abs(one.y - other.y) < reach;
}

inline int walkingDistance(Point one, Point other) {
    return std::abs(one.x - other.x) + std::abs(one.y - other.y);
}

/// The direction on the given axis in which `offset` points.
constexpr Direction directionOn(bool vertical, Point offset) {
    if (vertical) return offset.y < 0 ? Direction::Up : Direction::Down;
    return offset.x < 0 ? Direction::Left : Direction::Right;
}

inline Direction mainDirectionOf(Point offset) {
    return directionOn(std::abs(offset.y) >= std::abs(offset.x), offset);
}

/// Rounds down, also left of and above the field.
constexpr int tileOf(int coordinate) {
    static_assert(unitsPerTile == 1 << 5);
    return coordinate >> 5;
}

constexpr Cell cellAt(Point point) {
    return {tileOf(point.x), tileOf(point.y)};
}

/// How far `coordinate` has come since the last line between tiles, going in `direction`.
constexpr int pastTileLine(int coordinate, Direction direction) {
    return coordinate * signOf(direction) & (unitsPerTile - 1);
}

/// Lanes run along the lines between tiles. This is `centre` moved sideways into the nearest one that
/// leads in `direction`; from half way, into the one on the left.
constexpr Point inLane(Point centre, Direction direction) {
    const Direction right = clockwise(direction);
    const int past = pastTileLine(across(centre, direction), right);
    return moved(centre, right, past > unitsPerTile / 2 ? unitsPerTile - past : -past);
}

} // namespace redoubt::sim
