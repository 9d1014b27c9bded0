#include "levels/stage_font.hpp"

#include "levels/encoding.hpp"
#include "levels/unifont.hpp"
#include "platform/files.hpp"
#include "shared/level/format.hpp"
#include "shared/level/generate.hpp"
#include "shared/random.hpp"
#include "shared/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace redoubt {
namespace {

constexpr std::u32string_view firstCharacters = U"引路蜂软件";
constexpr char32_t firstChinese = 0x4E00;
constexpr char32_t lastChinese = 0x9FA5;

// HZK16 is the GB2312 table, row after row, as bitmaps of two bytes a line.
constexpr std::size_t hzkGlyphBytes = 32;
constexpr std::size_t gbRowLength = 94;
constexpr std::size_t gbFirstByte = 0xA1;

using Entry = std::pair<char32_t, Glyph>;

bool isBlank(const Glyph& glyph) {
    return glyph.rows == Glyph{}.rows;
}

bool isChinese(const Entry& entry) {
    return entry.first >= firstChinese && entry.first <= lastChinese;
}

Glyph hzkGlyph(std::string_view bytes) {
    Glyph glyph{.width = Glyph::height};
    for (std::size_t row = 0; row < glyph.rows.size(); ++row) {
        glyph.rows[row] =
            static_cast<unsigned char>(bytes[2 * row]) << 8U | static_cast<unsigned char>(bytes[2 * row + 1]);
    }
    return glyph;
}

} // namespace

StageFont::StageFont(const std::filesystem::path& hzk16) {
    const std::string bytes = readFile(hzk16, gbRowLength * gbRowLength * hzkGlyphBytes);
    const auto notAFont = [&](std::string_view cause) {
        return FileError{fmt::format("{} is not an HZK16 font: {}", hzk16.string(), cause)};
    };
    if (bytes.size() % hzkGlyphBytes != 0) throw notAFont("its size is not a multiple of 32 bytes");

    for (std::size_t index = 0; index < bytes.size() / hzkGlyphBytes; ++index) {
        const Glyph glyph = hzkGlyph(std::string_view{bytes}.substr(index * hzkGlyphBytes));
        if (isBlank(glyph)) continue;
        const std::string code{static_cast<char>(gbFirstByte + index / gbRowLength),
                               static_cast<char>(gbFirstByte + index % gbRowLength)};
        if (const std::optional character = onlyCharacterOf(decodeToUtf8(code, "GB2312").value_or(""))) {
            loaded_.emplace_back(*character, glyph);
        }
    }
    if (std::ranges::none_of(loaded_, isChinese)) throw notAFont("it holds no Chinese character");
    std::ranges::sort(loaded_, {}, &Entry::first);
}

Level StageFont::stageOf(char32_t character, std::uint64_t seed) const {
    const std::string shown = visibleText(utf8Of(character), 1);
    const std::optional glyph = glyphOf(character);
    if (!glyph || isBlank(*glyph)) {
        throw LevelError{fmt::format("the font has no picture of '{}' (U+{:04X})", shown,
                                     static_cast<std::uint32_t>(character))};
    }
    Level level = generateStage(*glyph, seed);
    level.name = visibleText("Glyph " + shown, maxLevelName);
    return level;
}

char32_t StageFont::characterAt(std::uint64_t index, std::uint64_t seed) const {
    if (index < firstCharacters.size() && glyphOf(firstCharacters[index])) return firstCharacters[index];
    Dice dice{scramble(seed) + index};
    if (loaded_.empty()) return dice.between(firstChinese, lastChinese);
    const auto first = std::ranges::lower_bound(loaded_, firstChinese, {}, &Entry::first);
    const auto end = std::ranges::upper_bound(loaded_, lastChinese, {}, &Entry::first);
    return first[dice.below(end - first)].first;
}

std::optional<Glyph> StageFont::glyphOf(char32_t character) const {
    if (loaded_.empty()) return unifontGlyph(character);
    const auto entry = std::ranges::lower_bound(loaded_, character, {}, &Entry::first);
    if (entry == loaded_.end() || entry->first != character) return std::nullopt;
    return entry->second;
}

} // namespace redoubt
