#include "client/desktop/store/own_levels.hpp"

#include "levels/level_file.hpp"

namespace redoubt {

std::filesystem::path ownLevelsFolder(const UserFolders& folders) {
    return folders.data / "levels";
}

std::vector<std::filesystem::path> ownLevelFiles(const UserFolders& folders) {
    const std::filesystem::path folder = ownLevelsFolder(folders);
    if (!std::filesystem::exists(folder)) return {};
    return levelFilesIn(folder);
}

} // namespace redoubt
