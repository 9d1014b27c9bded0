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
    {{.difficulty = Difficulty::Easy, .seats = 2, .stage = 5, .seed = 1}, 20, 0x348b1458f7ce1984},
    {{.difficulty = Difficulty::Hard, .seats = 8, .stage = 20, .seed = 2}, 32, 0xe2687cd5ebf1cc50},
    {{.mode = Mode::Deathmatch, .seats = 16, .seed = 3}, 13, 0x8c7e310f5e72c440},
    {{.mode = Mode::Teams, .seats = 64, .seed = 4}, 40, 0x0cae99a9348ab232},
    {{.mode = Mode::Siege, .seats = 8, .seed = 5}, 9, 0x3828b52de0d78608},
    {{.mode = Mode::Ctf, .seats = 8, .seed = 6}, 7, 0xf83970eb09ab02d1},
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
