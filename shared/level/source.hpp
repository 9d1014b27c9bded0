#pragma once

#include "shared/level/level.hpp"

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

// What the parts of the level parser share.

namespace redoubt {

/// A line of a level file, without its ending.
struct SourceLine {
    std::string_view origin;
    int number{}; ///< From 1.
    std::string_view text;

    /// Throws a LevelError that points at the start of `part`, which is a view into `text`.
    [[noreturn]] void fail(std::string_view part, std::string_view cause) const;
};

/// Names the first character of `text` in a way that is safe to print.
std::string describeCharacter(std::string_view text);

/// Reads `key: value` lines into `level`.
void parseHeader(std::span<const SourceLine> lines, Level& level);
std::string formatHeader(const Level& level);

} // namespace redoubt
