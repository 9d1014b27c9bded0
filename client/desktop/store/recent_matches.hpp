#pragma once

#include "platform/user_folders.hpp"
#include "protocol/match_observer.hpp"
#include "protocol/replay/replay.hpp"

#include <memory>
#include <vector>

namespace redoubt {

std::filesystem::path replayFolder(const UserFolders& folders);

/// Keeps the most recent matches there. Once it is gone, its last file is complete.
std::unique_ptr<MatchObserver> recentMatchesRecorder(const UserFolders& folders);

/// Every replay in `folder`, the newest first.
std::vector<std::filesystem::path> replaysIn(const std::filesystem::path& folder);

/// Whether newer matches will one day push it out.
bool isTemporary(const std::filesystem::path& replay);

/// Renames it so that they will not, and returns its new path. Throws FileError.
std::filesystem::path keepReplay(const std::filesystem::path& replay);

struct ReplaySummary {
    std::string recorded; ///< In local time.
    Tick length{};
    Scene last;
};

/// Throws FileError.
ReplaySummary summaryOf(const std::filesystem::path& replay);

} // namespace redoubt
