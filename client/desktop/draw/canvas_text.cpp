#include "client/desktop/draw/atlas.hpp"
#include "client/desktop/draw/canvas.hpp"
#include "client/desktop/draw/font.hpp"

namespace redoubt {
namespace {

constexpr std::string_view ellipsis = "…";

int widthOf(std::span<const Letter> letters) {
    return letters.empty() ? 0 : letters.back().right;
}

int lead(Align align, int width) {
    if (align == Align::Left) return 0;
    return align == Align::Centre ? width / 2 : width;
}

/// How many bytes of `line` end within `width` screen pixels, but at least those of `leastLetters`.
std::size_t bytesWithin(std::string_view line, int dot, int width, std::size_t leastLetters = 0) {
    const std::vector<Letter> letters = typeset(line, dot);
    for (std::size_t index = leastLetters; index < letters.size(); ++index) {
        if (letters[index].right > width) return letters[index].byte;
    }
    return line.size();
}

} // namespace

int Canvas::measure(std::string_view line, int size) const {
    return (measureOnScreen(line, size * scale_) + scale_ - 1) / scale_;
}

int Canvas::measureOnScreen(std::string_view line, int dot) {
    return widthOf(typeset(line, dot));
}

std::string Canvas::shortened(std::string_view line, int width, int size) const {
    if (measure(line, size) <= width) return std::string{line};

    // What is left of a word may be set in the other face, so each try is measured anew.
    for (int room = width - measure(ellipsis, size); room >= 0; room -= size) {
        std::string kept{line.substr(0, bytesWithin(line, size * scale_, room * scale_))};
        while (kept.ends_with(' ')) kept.pop_back();
        kept += ellipsis;
        if (measure(kept, size) <= width) return kept;
    }
    return {};
}

std::vector<std::string> Canvas::wrap(std::string_view paragraph, int width, int size) const {
    std::vector<std::string> lines;
    while (!paragraph.empty()) {
        const std::string_view rest = paragraph.substr(0, paragraph.find('\n'));
        std::size_t end = bytesWithin(rest, size * scale_, width * scale_, 1);
        if (end < rest.size()) {
            const std::size_t space = rest.rfind(' ', end);
            if (space != std::string_view::npos && space > 0) end = space;
        }
        lines.emplace_back(rest.substr(0, end));
        paragraph.remove_prefix(end);
        if (paragraph.starts_with(' ') || paragraph.starts_with('\n')) paragraph.remove_prefix(1);
    }
    return lines;
}

int Canvas::text(std::string_view line, Pixel anchor, const TextStyle& style) {
    const int width = measure(line, style.size);
    TextStyle fromLeft = style;
    fromLeft.align = Align::Left;
    textOnScreen(line, (anchor - Pixel{lead(style.align, width), 0}) * scale_, scale_, fromLeft);
    return width;
}

void Canvas::label(std::string_view line, Rect area, const TextStyle& style) {
    const Pixel anchor{area.x + lead(style.align, area.width),
                       area.y + (area.height - (lineHeight - 1) * style.size) / 2};
    text(shortened(line, area.width, style.size), anchor, style);
}

void Canvas::textOnScreen(std::string_view line, Pixel anchor, int dot, const TextStyle& style) {
    const std::vector<Letter> letters = typeset(line, dot * style.size);
    anchor.x -= lead(style.align, widthOf(letters));
    for (const Letter& letter : letters) {
        if (letter.character == U' ') continue;
        const Pixel corner = anchor + letter.corner - Pixel{letter.dot, letter.dot};
        if (const auto sprite = atlas_->spriteFor(letter, style.outlined))
            spriteOnScreen(*sprite, corner, letter.dot, style.colour);
    }
}

} // namespace redoubt
