#include "client/desktop/draw/font.hpp"

#include "levels/unifont.hpp"
#include "shared/text.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <span>
#include <string>
#include <unordered_map>

namespace redoubt {
namespace {

constexpr char32_t replacement = U'\uFFFD';

// In dots of the face.
constexpr int ownTop = 2;
constexpr int ownBaseline = 9;
constexpr int spaceWidth = 3;
constexpr int unifontBaseline = 14;

/// Letters that have only their character and their byte.
std::vector<Letter> decode(std::string_view text) {
    std::vector<Letter> letters;
    letters.reserve(text.size());
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t byte = text.size() - rest.size();
        const char32_t character = takeCodePoint(rest);
        const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(character));
        if (category != UTF8PROC_CATEGORY_CC && category != UTF8PROC_CATEGORY_CF)
            letters.push_back({.character = character, .byte = byte});
    }
    return letters;
}

using OwnFont = std::unordered_map<char32_t, Bitmap>;

/// Copies the dots of `part` to the middle of `whole`, from row `top`.
void stamp(Bitmap& whole, const Bitmap& part, int top) {
    const int left = (whole.size.x - part.size.x + 1) / 2;
    for (int y = 0; y < part.size.y; ++y) {
        for (int x = 0; x < part.size.x; ++x) whole.at(left + x, top + y) = part.at(x, y);
    }
}

Bitmap accented(char32_t base, const Bitmap& plain, const Bitmap& mark) {
    Bitmap letter{{std::max(plain.size.x, mark.size.x), plain.size.y}};
    stamp(letter, plain, 0);
    const bool isShort = std::u32string_view{U"acegijmnopqrsuvwxyz"}.find(base) != std::u32string_view::npos;
    stamp(letter, mark, isShort ? 1 : 0); // In the place of the dot of an i.
    return letter;
}

/// The Latin letters that are a letter of ours with a mark of ours.
void addAccented(OwnFont& font) {
    constexpr utf8proc_int32_t first = 0xC0;
    constexpr utf8proc_int32_t last = 0x17F;
    for (const IndexedPicture& mark : parseSheet(assetNamed("accents.txt"))) {
        const int markCode = std::stoi(std::string{mark.name}, nullptr, 16);
        for (utf8proc_int32_t code = first; code <= last; ++code) {
            std::array<utf8proc_int32_t, 2> parts{};
            utf8proc_decompose_char(code, parts.data(), parts.size(), UTF8PROC_DECOMPOSE, nullptr);
            if (parts[1] != markCode) continue;
            font.emplace(code,
                         accented(parts[0], font.at(parts[0]), colourIn(mark.frames.at(0), Livery::White)));
        }
    }
}

/// Each bitmap starts at the top of the line.
const OwnFont& ownFont() {
    static const auto font = [] {
        OwnFont glyphs{{U' ', Bitmap{{spaceWidth, 1}}}};
        for (const IndexedPicture& row : parseSheet(assetNamed("font.txt"))) {
            const std::vector<Letter> letters = decode(row.name);
            for (std::size_t index = 0; index < letters.size(); ++index) {
                const Bitmap dots = colourIn(row.frames.at(index), Livery::White);
                stamp(glyphs.emplace(letters[index].character, dots.size + Pixel{0, ownTop}).first->second,
                      dots, ownTop);
            }
        }
        addAccented(glyphs);
        return glyphs;
    }();
    return font;
}

/// Remembers them, since a look-up searches the font's text.
const Glyph& glyphOf(char32_t character) {
    constexpr char32_t lastCovered = 0xFFFF;
    thread_local std::unordered_map<char32_t, Glyph> known;
    if (character > lastCovered) character = replacement;
    auto [entry, isNew] = known.try_emplace(character);
    if (isNew) {
        const auto glyph = unifontGlyph(character);
        entry->second = glyph ? *glyph : unifontGlyph(replacement).value();
    }
    return entry->second;
}

bool combines(char32_t character) {
    const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(character));
    return category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_ME;
}

/// Both return where the next word starts.
int setInOwnFont(std::span<Letter> word, int x, int dot) {
    for (Letter& letter : word) {
        letter.face = Face::Own;
        letter.dot = dot;
        letter.corner = {x, 0};
        letter.right = x + ownFont().at(letter.character).size.x * dot;
        x = letter.right + dot;
    }
    return x;
}

int setInUnifont(std::span<Letter> word, int x, int ownDot) {
    const int dot = (ownDot + 1) / 2;
    const auto scaled = [=](int dots) { return ownDot == 1 ? dots * 3 / 4 : dots * dot; };
    for (Letter& letter : word) {
        const int width = scaled(glyphOf(letter.character).width);
        if (!combines(letter.character) || x < width) x += width;
        letter.face = ownDot == 1 ? Face::ShrunkUnifont : Face::Unifont;
        letter.dot = dot;
        letter.corner = {x - width, ownBaseline * ownDot - scaled(unifontBaseline)};
        letter.right = x;
    }
    return x;
}

/// Three dots for every four, each as opaque as the share of it that was inked.
Bitmap shrunk(const Glyph& glyph) {
    Bitmap dots{{glyph.width * 3 / 4, Glyph::height * 3 / 4}};
    for (int y = 0; y < dots.size.y; ++y) {
        for (int x = 0; x < dots.size.x; ++x) {
            int inked = 0;
            for (int part = 0; part < 16; ++part)
                inked += glyph.dot((4 * x + part % 4) / 3, (4 * y + part / 4) / 3) ? 1 : 0;
            // Three quarters already count as full, or thin strokes would turn grey.
            if (inked > 0)
                dots.at(x, y) = palette::white.faded(std::min(static_cast<float>(inked) / 12, 1.0F));
        }
    }
    return dots;
}

} // namespace

std::vector<Letter> typeset(std::string_view line, int dot) {
    const auto isOwn = [](const Letter& letter) { return ownFont().contains(letter.character); };
    std::vector<Letter> letters = decode(line);
    int x = 0;
    for (auto start = letters.begin(); start != letters.end();) {
        const auto end = start->character == U' '
                             ? start + 1
                             : std::ranges::find(start, letters.end(), U' ', &Letter::character);
        const std::span word{start, end};
        x = std::ranges::all_of(word, isOwn) ? setInOwnFont(word, x, dot) : setInUnifont(word, x, dot);
        start = end;
    }
    return letters;
}

Bitmap dotsOf(const Letter& letter) {
    if (letter.face == Face::Own) return ownFont().at(letter.character);

    const Glyph& glyph = glyphOf(letter.character);
    if (letter.face == Face::ShrunkUnifont) return shrunk(glyph);
    Bitmap dots{{glyph.width, Glyph::height}};
    for (int y = 0; y < dots.size.y; ++y) {
        for (int x = 0; x < dots.size.x; ++x) dots.at(x, y) = glyph.dot(x, y) ? palette::white : Colour{};
    }
    return dots;
}

} // namespace redoubt
