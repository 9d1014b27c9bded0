#include "client/desktop/draw/assets.hpp"

#include "shared/embedded_file.hpp"
#include "shared/text.hpp"

#include <fmt/core.h>

#include <map>
#include <span>
#include <stdexcept>
#include <string>

namespace redoubt {

std::span<const EmbeddedFile> assetFiles();

namespace {

constexpr std::string_view liveryShades = "12345";
constexpr char mainShade = '4';

/// The words of each line that is not a comment.
std::vector<std::vector<std::string_view>> linesOf(std::string_view text) {
    std::vector<std::vector<std::string_view>> lines;
    for (const std::string_view line : piecesOf(text, "\r\n")) {
        auto words = piecesOf(line, " ");
        if (!words.empty() && words.front() != ";") lines.push_back(std::move(words));
    }
    return lines;
}

Colour parseColour(std::string_view digits) {
    const auto value = static_cast<std::uint32_t>(std::stoul(std::string{digits}, nullptr, 16));
    Colour colour = rgb(value >> 8U);
    colour.alpha = static_cast<std::uint8_t>(value);
    return colour;
}

struct Paints {
    std::map<char, Colour> fixed{{'.', Colour{}}};
    std::map<Livery, std::vector<Colour>> liveries;

    Paints() {
        for (const auto& words : linesOf(assetNamed("palette.txt"))) {
            if (const auto livery = named<Livery>(words.front())) {
                for (const auto word : std::span{words}.subspan(1))
                    liveries[*livery].push_back(parseColour(word));
            } else {
                fixed[words.front().front()] = parseColour(words.at(1));
            }
        }
    }
};

Colour paintOf(char index, Livery livery) {
    static const Paints paints;
    const std::size_t shade = liveryShades.find(index);
    return shade == std::string_view::npos ? paints.fixed.at(index) : paints.liveries.at(livery).at(shade);
}

void addRow(IndexedPicture& picture, std::span<const std::string_view> rowOfEachFrame) {
    if (picture.frames.empty()) picture.frames.resize(rowOfEachFrame.size());
    bool linesUp = picture.frames.size() == rowOfEachFrame.size();
    for (std::size_t index = 0; linesUp && index < rowOfEachFrame.size(); ++index) {
        IndexedFrame& frame = picture.frames[index];
        frame.push_back(rowOfEachFrame[index]);
        linesUp = frame.back().size() == frame.front().size();
    }
    if (!linesUp) throw std::invalid_argument{fmt::format("the rows of {} do not line up", picture.name)};
}

} // namespace

std::string_view assetNamed(std::string_view file) {
    for (const EmbeddedFile& asset : assetFiles()) {
        if (asset.name == file) return asset.content;
    }
    throw std::out_of_range{fmt::format("there is no asset {}", file)};
}

std::vector<IndexedPicture> parseSheet(std::string_view text) {
    std::vector<IndexedPicture> pictures;
    for (const auto& words : linesOf(text)) {
        if (words.front() == "@") {
            pictures.push_back({.name = words.at(1)});
        } else if (pictures.empty()) {
            throw std::invalid_argument{"a picture needs a name before its rows"};
        } else {
            addRow(pictures.back(), words);
        }
    }
    return pictures;
}

bool wearsLivery(const IndexedPicture& picture) {
    return std::ranges::any_of(picture.frames, [](const IndexedFrame& frame) {
        return std::ranges::any_of(
            frame, [](std::string_view row) { return row.find_first_of(liveryShades) != row.npos; });
    });
}

Bitmap colourIn(const IndexedFrame& frame, Livery livery) {
    Bitmap bitmap{{static_cast<int>(frame.front().size()), static_cast<int>(frame.size())}};
    for (int y = 0; y < bitmap.size.y; ++y) {
        for (int x = 0; x < bitmap.size.x; ++x) bitmap.at(x, y) = paintOf(frame[y][x], livery);
    }
    return bitmap;
}

Colour colourOf(Livery livery) {
    return paintOf(mainShade, livery);
}

} // namespace redoubt
