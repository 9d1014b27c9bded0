#pragma once

#include "shared/kinds.hpp"
#include "shared/terrain.hpp"

#include <string>
#include <vector>

namespace redoubt {

enum class MarkerKind : std::uint8_t { Spawn, EnemyEntry, Base, Flag };

/// A place of 2x2 tiles with a meaning.
struct Marker {
    MarkerKind kind{};
    Team team{}; ///< None: a spawn for anybody, or an enemy entry.
    Cell corner; ///< The top left tile.

    bool operator==(const Marker&) const = default;
};

inline constexpr int maxRoster = 200;
inline constexpr int maxLevelName = 40; ///< In characters.

/// What a level file says, and no more: places that it leaves out get their defaults in layOut().
struct Level {
    std::string name;
    std::vector<Mode> modes;      ///< Empty: every mode that it can be played in.
    std::vector<TankKind> roster; ///< The enemies in order of entry. Empty: those of the stage number.
    Terrain terrain;              ///< Empty under every marker.
    std::vector<Marker> markers;  ///< In reading order. No two overlap.

    bool operator==(const Level&) const = default;
};

} // namespace redoubt
