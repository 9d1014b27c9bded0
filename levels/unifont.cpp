#include "levels/unifont.hpp"

#include "shared/embedded_file.hpp"

#include <algorithm>
#include <charconv>
#include <span>
#include <string_view>

namespace redoubt {

std::span<const EmbeddedFile> unifontFiles();

namespace {

std::uint32_t hexadecimal(std::string_view digits) {
    std::uint32_t value{};
    std::from_chars(digits.data(), digits.data() + digits.size(), value, 16);
    return value;
}

Glyph parseGlyph(std::string_view digits) {
    const std::size_t digitsPerRow = digits.size() / Glyph::height;
    Glyph glyph{.width = static_cast<int>(digitsPerRow) * 4};
    for (std::size_t row = 0; row < glyph.rows.size(); ++row) {
        glyph.rows[row] = hexadecimal(digits.substr(row * digitsPerRow, digitsPerRow)) << (16 - glyph.width);
    }
    return glyph;
}

} // namespace

std::optional<Glyph> unifontGlyph(char32_t codePoint) {
    // Lines read "CODE:BITMAP" and are sorted. Searching the text itself touches only a few pages of it.
    std::string_view lines = unifontFiles().front().content;
    while (!lines.empty()) {
        const std::size_t start = lines.substr(0, lines.size() / 2).rfind('\n') + 1;
        const std::string_view line = lines.substr(start, lines.find('\n', start) - start);
        const char32_t found = hexadecimal(line);
        if (found == codePoint) return parseGlyph(line.substr(line.find(':') + 1));
        lines = found > codePoint ? lines.substr(0, start)
                                  : lines.substr(std::min(start + line.size() + 1, lines.size()));
    }
    return std::nullopt;
}

} // namespace redoubt
