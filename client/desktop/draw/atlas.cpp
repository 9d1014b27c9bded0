#include "client/desktop/draw/atlas.hpp"

#include <fmt/core.h>

#include <stdexcept>

namespace redoubt {
namespace {

constexpr auto sheetFiles = std::to_array<std::string_view>(
    {"logo.txt", "effects.txt", "terrain.txt", "tanks.txt", "things.txt", "icons.txt"});

/// The sprites alone.
struct Stock {
    using Frames = std::vector<Sprite>;

    Bitmap bitmap{{Atlas::side, Atlas::side}};
    Atlas::Shelves shelves;
    std::unordered_map<std::string_view, std::vector<Frames>> pictures; ///< By livery, or one for all.

    Stock() {
        for (const std::string_view file : sheetFiles) {
            for (const IndexedPicture& picture : parseSheet(assetNamed(file))) add(picture);
        }
    }

    void add(const IndexedPicture& picture) {
        std::vector<Frames>& liveries = pictures[picture.name];
        liveries.resize(wearsLivery(picture) ? countOf<Livery> : 1);
        for (std::size_t livery = 0; livery < liveries.size(); ++livery) {
            for (const IndexedFrame& frame : picture.frames) {
                const Bitmap coloured = colourIn(frame, static_cast<Livery>(livery));
                liveries[livery].push_back(shelves.add(coloured, bitmap).value());
            }
        }
    }
};

const Stock& stock() {
    static const Stock built;
    return built;
}

Bitmap withMargin(const Bitmap& dots, bool outlined) {
    Bitmap framed{dots.size + Pixel{2, 2}};
    for (int y = 0; y < dots.size.y; ++y) {
        for (int x = 0; x < dots.size.x; ++x) {
            if (dots.at(x, y).alpha == 0) continue;
            for (int near = 0; outlined && near < 9; ++near) {
                Colour& neighbour = framed.at(x + near % 3, y + near / 3);
                if (neighbour.alpha == 0) neighbour = palette::black;
            }
            framed.at(x + 1, y + 1) = dots.at(x, y);
        }
    }
    return framed;
}

} // namespace

Sprite spriteNamed(std::string_view name, int frame, Livery livery) {
    const auto found = stock().pictures.find(name);
    if (found == stock().pictures.end()) throw std::out_of_range{fmt::format("there is no sprite {}", name)};
    const auto& frames = found->second[static_cast<std::size_t>(livery) % found->second.size()];
    const int count = static_cast<int>(frames.size());
    return frames[(frame % count + count) % count];
}

std::optional<Sprite> Atlas::Shelves::add(const Bitmap& bitmap, Bitmap& sheet) {
    constexpr int gap = 1;
    if (next.x + bitmap.size.x > sheet.size.x) *this = {.next = {0, next.y + rowHeight + gap}};
    if (next.y + bitmap.size.y > sheet.size.y) return std::nullopt;

    for (int y = 0; y < bitmap.size.y; ++y) {
        for (int x = 0; x < bitmap.size.x; ++x) sheet.at(next.x + x, next.y + y) = bitmap.at(x, y);
    }
    const Sprite sprite{{next.x, next.y, bitmap.size.x, bitmap.size.y}};
    next.x += bitmap.size.x + gap;
    rowHeight = std::max(rowHeight, bitmap.size.y);
    return sprite;
}

Atlas::Atlas() : bitmap_(stock().bitmap), shelves_(stock().shelves) {}

std::optional<Sprite> Atlas::spriteFor(const Letter& letter, bool outlined) {
    const std::uint32_t key =
        letter.character * 8 + static_cast<unsigned>(letter.face) * 2 + (outlined ? 1 : 0);
    if (const auto found = letters_.find(key); found != letters_.end()) return found->second;

    const auto sprite = shelves_.add(withMargin(dotsOf(letter), outlined), bitmap_);
    if (sprite) {
        letters_[key] = *sprite;
        ++revision_;
    }
    return sprite;
}

void Atlas::makeRoom() {
    if (shelves_.next.y < side - side / 8) return;
    shelves_ = stock().shelves;
    letters_.clear();
}

} // namespace redoubt
