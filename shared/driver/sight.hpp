#pragma once

#include "shared/driver/outlook.hpp"

#include <utility>

namespace redoubt::bot {

/// The two tiles of a lane that lie at `position` along it, the left or upper one first.
inline std::pair<Tile, Tile> tilesOfLane(const Terrain& terrain, Direction direction, int position,
                                         int lane) {
    return {terrain.at(cellAt(pointAt(direction, position, lane - 1))),
            terrain.at(cellAt(pointAt(direction, position, lane)))};
}

/// For each of those two tiles, the brick pieces that touch the lane's centre line. A shell meets no others.
constexpr std::pair<unsigned, unsigned> innerPieces(Direction direction) {
    return isVertical(direction) ? std::pair{0b1010U, 0b0101U} : std::pair{0b1100U, 0b0011U};
}

/// What lies along a lane, in distances from where the look began.
struct Sight {
    int clear{}; ///< To the first thing that stops a shell.
    int open{};  ///< To the first concrete.
};

/// Neither distance exceeds `limit`.
Sight look(const Terrain& terrain, Point from, Direction direction, int limit);

/// Whether a shell from a tank at `from` could ever reach the bot's own base, were the lane off by `doubt`.
bool endangersBase(const Outlook& outlook, Point from, Direction direction, int doubt = 0);

} // namespace redoubt::bot
