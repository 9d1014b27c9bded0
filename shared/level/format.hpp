#pragma once

#include "shared/level/level.hpp"

#include <cstddef>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

// Our format: optional `name:`, `modes:` and `roster:` lines, then a grid of one character a tile.
//
//     roster: 2 basic, boss       . empty   # brick   @ concrete   % forest   ~ water   - snow
//     PP..##..EE..BB              A marker is 2x2 of one letter: P anybody's spawn, E enemy entry,
//     PP..##..EE..BB              S spawn, B base, F flag of Gold; s, b, f the same of Teal.

namespace redoubt {

inline constexpr std::size_t maxLevelBytes = std::size_t{64} * 1024;

/// Its message reads "ORIGIN:LINE:COLUMN: cause".
struct LevelError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Reads our format, a bare tile grid or a digit file. `origin` names the text in errors. Throws LevelError.
Level parseLevel(std::string_view text, std::string_view origin = "level");

/// Whether parseLevel() takes `text` for a digit file.
bool isDigitFile(std::string_view text);

/// "ORIGIN:LINE:COLUMN" of a tile in a text that parseLevel() accepts.
std::string locateTile(std::string_view text, std::string_view origin, Cell tile);

/// Our format. Parsing it gives the same level back.
std::string formatLevel(const Level& level);

/// Such as "teams, ctf".
std::string formatModes(std::span<const Mode> modes);

} // namespace redoubt
