#pragma once

#include "platform/user_folders.hpp"
#include "shared/kinds.hpp"

#include <functional>
#include <string>
#include <vector>

namespace redoubt {

inline constexpr int maxHighScores = 10;

struct HighScore {
    std::string name;
    int score{};
    int stage = 1;
    Difficulty difficulty = Difficulty::Normal;

    bool operator==(const HighScore&) const = default;
};

struct SoloRecord {
    int stageReached = 1;
    std::vector<HighScore> highScores; ///< The best first.

    bool operator==(const SoloRecord&) const = default;

    /// Keeps it only if it is among the best.
    void enter(const HighScore& entry);
};

/// Both throw FileError, also for a damaged or newer file, which they leave alone.
SoloRecord loadSoloRecord(const UserFolders& folders);
/// Changes what the file holds now, so that two windows lose nothing of each other's.
void changeSoloRecord(const UserFolders& folders, const std::function<void(SoloRecord&)>& change);

} // namespace redoubt
