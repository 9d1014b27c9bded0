#pragma once

#include "client/desktop/draw/sprites.hpp"

#include <string_view>
#include <vector>

// Reads the files of client/assets/, which are built into the program.

namespace redoubt {

/// Throws std::out_of_range if there is no such file.
std::string_view assetNamed(std::string_view file);

/// Rows of the palette's characters.
using IndexedFrame = std::vector<std::string_view>;

struct IndexedPicture {
    std::string_view name;
    std::vector<IndexedFrame> frames;
};

/// Throws std::invalid_argument for rows that do not line up.
std::vector<IndexedPicture> parseSheet(std::string_view text);

struct Bitmap {
    Pixel size;
    std::vector<Colour> pixels; ///< Row after row.

    explicit Bitmap(Pixel ofSize) : size(ofSize), pixels(static_cast<std::size_t>(ofSize.x * ofSize.y)) {}
    Colour& at(int x, int y) { return pixels[y * size.x + x]; }
    Colour at(int x, int y) const { return pixels[y * size.x + x]; }
};

bool wearsLivery(const IndexedPicture& picture);

/// Throws std::out_of_range for a character that is not in the palette.
Bitmap colourIn(const IndexedFrame& frame, Livery livery);

} // namespace redoubt
