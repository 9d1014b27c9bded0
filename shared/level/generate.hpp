#pragma once

#include "shared/level/glyph.hpp"
#include "shared/level/level.hpp"

#include <cstdint>
#include <vector>

// Both generators give the same level for the same arguments on every machine, and only levels that pass
// the check.

namespace redoubt {

/// A nameless co-op stage whose bricks draw `glyph`, a dot a tile, with other terrain scattered around it.
Level generateStage(const Glyph& glyph, std::uint64_t seed);

inline constexpr int minArenaBlocks = 9;

struct ArenaPlan {
    int columns = classicFieldBlocks; ///< In blocks, from minArenaBlocks to maxFieldBlocks.
    int rows = classicFieldBlocks;
    std::vector<Mode> modes{Mode::Deathmatch, Mode::Teams, Mode::Siege, Mode::Ctf};
    std::uint64_t seed{};
};

/// An arena that looks the same from both teams' ends.
Level generateArena(const ArenaPlan& plan);

} // namespace redoubt
