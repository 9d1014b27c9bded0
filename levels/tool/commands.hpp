#pragma once

#include "shared/kinds.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// What redoubt-level does. Each command prints its result, and throws LevelError or FileError for bad input.

namespace redoubt {

/// Goes on after a bad file, and returns the exit code of the worst one.
int checkLevels(const std::vector<std::string>& paths, std::optional<Mode> mode);

void showLevel(const std::string& fileOrName);
void convertLevel(const std::string& from, const std::string& to);
void listLevels();

void printStage(const std::optional<std::string>& glyph, const std::optional<std::string>& hzk16,
                std::uint64_t seed);

/// `size` is in blocks: "21" or "31x17".
void printArena(const std::string& size, std::uint64_t seed);

} // namespace redoubt
