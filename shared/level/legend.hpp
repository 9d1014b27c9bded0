#pragma once

#include "shared/level/level.hpp"

#include <array>
#include <string_view>

// The characters of level files. Stored levels and replays depend on them: add, but never change.

namespace redoubt {

/// In the order of Material.
inline constexpr std::string_view tileLegend = ".#@%~-";

/// For the digits from 0.
inline constexpr std::array digitLegend{Material::Empty, Material::Snow,  Material::Brick,   Material::Forest,
                                        Material::Water, Material::Water, Material::Concrete};

struct MarkerSign {
    char letter{};
    MarkerKind kind{};
    Team team{};
    std::string_view name;
};

inline constexpr auto markerLegend = std::to_array<MarkerSign>({
    {'P', MarkerKind::Spawn, Team::None, "spawn"},
    {'E', MarkerKind::EnemyEntry, Team::None, "enemy entry"},
    {'S', MarkerKind::Spawn, Team::Gold, "gold spawn"},
    {'s', MarkerKind::Spawn, Team::Teal, "teal spawn"},
    {'B', MarkerKind::Base, Team::Gold, "gold base"},
    {'b', MarkerKind::Base, Team::Teal, "teal base"},
    {'F', MarkerKind::Flag, Team::Gold, "gold flag"},
    {'f', MarkerKind::Flag, Team::Teal, "teal flag"},
});

/// A kind's first sign stands in where the team has none of its own.
constexpr const MarkerSign& signOf(MarkerKind kind, Team team) {
    const MarkerSign* found = nullptr;
    for (const MarkerSign& sign : markerLegend) {
        if (sign.kind == kind && (found == nullptr || sign.team == team)) found = &sign;
    }
    return found == nullptr ? markerLegend.front() : *found;
}

} // namespace redoubt
