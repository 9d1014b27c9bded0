#pragma once

#include "platform/user_folders.hpp"

#include <vector>

namespace redoubt {

/// Where the editor saves, and where the menus look.
std::filesystem::path ownLevelsFolder(const UserFolders& folders);

/// None if the folder is not there yet. Throws std::runtime_error if it cannot be read.
std::vector<std::filesystem::path> ownLevelFiles(const UserFolders& folders);

} // namespace redoubt
