#pragma once

#include "levels/stage_font.hpp"
#include "shared/level/level.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace redoubt {

/// Reads a level file of any format; a level without a name gets the file's. Throws LevelError or FileError.
Level loadLevel(const std::filesystem::path& file);

/// The names of the built-in levels for `mode`, in the order of play.
std::vector<std::string> builtInLevelNames(Mode mode);

/// Nothing if no built-in level has that name. Capitals, and spaces for hyphens, make no difference.
std::optional<Level> builtInLevel(std::string_view name);

/// What `--level` means: a built-in name, a file, or a folder's files in natural order.
/// Throws LevelError or FileError, also if nothing there can be played in `mode`.
std::vector<Level> findLevels(std::string_view nameOrPath, Mode mode);

/// The level for a room that was given none; `round` counts from 0. In co-op: the reference stage, the
/// built-in stages, then endless ones. Otherwise: built-in and generated arenas that suit mode and seats.
Level usualLevel(Mode mode, int seats, int round, std::uint64_t seed, const StageFont& font = {});

} // namespace redoubt
