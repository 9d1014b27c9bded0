#pragma once

#include <filesystem>

namespace redoubt {

/// Where the game keeps a user's files, by the XDG rules. The folders may not exist yet.
struct UserFolders {
    std::filesystem::path config; ///< Settings.
    std::filesystem::path data;   ///< Progress, levels and replays.
    std::filesystem::path state;  ///< What can be lost without harm.
};

UserFolders userFolders();

} // namespace redoubt
