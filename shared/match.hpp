#pragma once

#include "shared/level/layout.hpp"
#include "shared/level/level.hpp"
#include "shared/world.hpp"

#include <cstdint>
#include <vector>

namespace redoubt {

/// Raised by any change that makes step() give another result, so that a replay can tell.
inline constexpr int rulesVersion = 1;

/// No match lasts longer: its room starts the next one. Ticks therefore never wrap.
inline constexpr Tick longestMatch = 24 * 60 * 60 * ticksPerSecond;

inline constexpr int maxStage = 9999;
inline constexpr int maxScoreLimit = 9999;

struct Rules {
    Mode mode{};
    Difficulty difficulty = Difficulty::Normal;
    int seats = 4;
    int stage = 1;    ///< In co-op, sets the pace and the default roster.
    int scoreLimit{}; ///< 0: the mode's usual one.
    Tick timeLimit{}; ///< 0: the mode's usual one.
    bool warmUp{};    ///< Free play while a room waits: no countdown, no enemies, no end.
    std::uint64_t seed{};

    bool operator==(const Rules&) const = default;
};

/// Everything that stays the same throughout a match. All of it follows from the level and the rules.
struct Match {
    Match(Level playedOn, const Rules& playedBy);

    Level level;
    Rules rules; ///< With the usual limits filled in.
    Layout layout;
    std::vector<TankKind> roster;
};

/// The world at tick 0, with every seat empty.
World startWorld(const Match& match);

} // namespace redoubt
