#pragma once

#include "client/desktop/input/bindings.hpp"
#include "platform/user_folders.hpp"

#include <array>
#include <string>
#include <vector>

namespace redoubt {

inline constexpr int maxScale = 12;
inline constexpr int maxRecentServers = 6;

struct Preferences {
    std::array<std::string, localPlayers> names{"Player", "Player 2"};
    int players = 1; ///< At this machine.
    int volume = 70;
    bool fullScreen{};
    int scale{};      ///< Screen pixels to a logical one. 0: as many as fit.
    int frameLimit{}; ///< 0: the display's rate.
    bool prediction = true;
    bool nameTags = true;
    Difficulty difficulty = Difficulty::Normal; ///< Of solo games.
    std::vector<std::string> recentServers;     ///< The newest first.
    Bindings bindings;

    bool operator==(const Preferences&) const = default;

    void rememberServer(const std::string& address);
};

/// With no file, the defaults. Both throw FileError, also for a damaged or newer file, which they leave
/// alone.
Preferences loadPreferences(const UserFolders& folders);
/// Writes what differs from `before`, so that two windows lose nothing of each other's.
void savePreferences(const UserFolders& folders, const Preferences& preferences, const Preferences& before);

} // namespace redoubt
