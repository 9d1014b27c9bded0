#pragma once

#include "tests/shared/random_play.hpp"

#include <array>
#include <cstdint>

namespace redoubt {

struct PinnedRun {
    Rules rules;
    int blocks{};
    std::uint64_t hash{};
};

/// A change of the rules changes these hashes: then raise `rulesVersion`, and pin the new ones.
inline constexpr int pinnedRulesVersion = 1;
inline constexpr auto pinnedRuns = std::to_array<PinnedRun>({
    {{.mode = Mode::Coop, .difficulty = Difficulty::Easy, .seats = 2, .stage = 5, .seed = 1},
     20,
     0xfd05111847eb52ce},
    {{.mode = Mode::Coop, .difficulty = Difficulty::Hard, .seats = 8, .stage = 20, .seed = 2},
     32,
     0x551c4f9407151083},
    {{.mode = Mode::Deathmatch, .seats = 16, .seed = 3}, 13, 0x73405a768196b86e},
    {{.mode = Mode::Teams, .seats = 64, .seed = 4}, 40, 0xf1320b2a3fc63c78},
    {{.mode = Mode::Siege, .seats = 8, .seed = 5}, 9, 0xebc1794c8d872edb},
    {{.mode = Mode::Ctf, .seats = 8, .seed = 6}, 7, 0xf5f96dc093fa2987},
});

/// Of every world of two minutes' play.
inline std::uint64_t hashOfPlaying(const PinnedRun& run) {
    RandomPlay play{run.rules, run.blocks};
    std::uint64_t hash = 0;
    while (play.world.tick < 120 * ticksPerSecond) {
        play.playTick();
        hash = scramble(hash) ^ hashOf(play.world);
    }
    return hash;
}

} // namespace redoubt
