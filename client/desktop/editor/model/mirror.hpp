#pragma once

#include "shared/level/level.hpp"

#include <cstdint>
#include <vector>

namespace redoubt {

/// What crosses between the top and the bottom changes teams.
enum class Mirror : std::uint8_t { Off, LeftRight, TopBottom, FourWays, HalfTurn };

template <>
inline constexpr auto namesOf<Mirror> =
    std::to_array<std::string_view>({"off", "left and right", "top and bottom", "four ways", "half turn"});

/// The tile itself, then its images.
std::vector<Cell> imagesOf(const Terrain& terrain, Mirror mirror, Cell tile);

/// The marker itself, then those of its images that overlap no other and make no second base or flag.
std::vector<Marker> imagesOf(const Terrain& terrain, Mirror mirror, const Marker& marker);

/// The left half, the top half or the top left quarter, copied over the rest.
Level madeSymmetric(const Level& level, Mirror mirror);

constexpr bool isSameHome(const Marker& one, const Marker& other) {
    const bool isHome = one.kind == MarkerKind::Base || one.kind == MarkerKind::Flag;
    return isHome && one.kind == other.kind && one.team == other.team;
}

} // namespace redoubt
