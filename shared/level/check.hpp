#pragma once

#include "shared/level/level.hpp"

#include <string>
#include <vector>

namespace redoubt {

/// A reason why a level cannot be played.
struct Problem {
    Mode mode{};
    Cell corner; ///< Of the block that it concerns.
    std::string cause;

    bool operator==(const Problem&) const = default;
};

/// The modes that a level names, or else those that its markers suggest: co-op if it has none.
std::vector<Mode> intendedModes(const Level& level);

/// Empty if, with the default places filled in, no places overlap, a tank can get from every spawn to every
/// other spawn, enemy entry and flag, and it can hit every base. Brick is no obstacle.
std::vector<Problem> problemsIn(const Level& level, Mode mode);

/// The problems in the intended modes, each once.
std::vector<Problem> problemsOf(const Level& level);

/// Whether the level allows `mode` and has no problem in it.
bool isPlayable(const Level& level, Mode mode);

std::vector<Mode> playableModes(const Level& level);

} // namespace redoubt
