#pragma once

#include <array>
#include <cstdint>

namespace redoubt {

/// A character's bitmap.
struct Glyph {
    static constexpr int height = 16;

    int width{};                              ///< 8 or 16.
    std::array<std::uint16_t, height> rows{}; ///< From the top. The leftmost dot is the highest bit.

    constexpr bool dot(int column, int row) const { return (rows[row] & (0x8000U >> column)) != 0; }

    bool operator==(const Glyph&) const = default;
};

} // namespace redoubt
