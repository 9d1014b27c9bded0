#pragma once

#include "client/desktop/draw/assets.hpp"

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace redoubt {

/// A word is set in our own font if that has all of its characters, and in Unifont otherwise.
/// At the smallest scale Unifont would overflow the line, so it is shrunk to three quarters.
enum class Face : std::uint8_t { Own, Unifont, ShrunkUnifont };

/// A character in its place. Distances are in screen pixels from the line's top left corner.
struct Letter {
    char32_t character{};
    Face face{};
    Pixel corner;
    int dot{};          ///< The size of this face's dots.
    int right{};        ///< Where the line would end after it.
    std::size_t byte{}; ///< Where it starts in the text.
};

/// `dot` is the size of the own font's dots. Bytes that are not UTF-8 show as U+FFFD, controls not at all.
std::vector<Letter> typeset(std::string_view line, int dot);

/// White on clear.
Bitmap dotsOf(const Letter& letter);

} // namespace redoubt
