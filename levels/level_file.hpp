#pragma once

#include "shared/level/check.hpp"
#include "shared/level/level.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace redoubt {

/// A level with the text that it came from.
struct LevelFile {
    /// Throws LevelError or FileError.
    explicit LevelFile(const std::filesystem::path& file);

    /// "FILE:LINE:COLUMN: cause (mode)".
    std::string describe(const Problem& problem) const;

    std::filesystem::path path;
    std::string text; ///< As UTF-8.
    Level level;      ///< Nameless, if the file is.
};

/// A folder's files in natural order (2 before 10), less hidden files, backups, read-mes and licences.
/// Throws FileError.
std::vector<std::filesystem::path> levelFilesIn(const std::filesystem::path& folder);

} // namespace redoubt
