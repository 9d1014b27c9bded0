#pragma once

#include "shared/level/level.hpp"

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

namespace redoubt {

inline constexpr std::size_t maxLevelBytes = std::size_t{64} * 1024;

/// Its message reads "ORIGIN:LINE:COLUMN: cause".
struct LevelError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Reads our format, a bare tile grid or a digit file. `origin` names the text in errors. Throws LevelError.
Level parseLevel(std::string_view text, std::string_view origin = "level");

/// Our format. Parsing it gives the same level back.
std::string formatLevel(const Level& level);

} // namespace redoubt
