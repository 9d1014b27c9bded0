#include "client/desktop/draw/match_layout.hpp"

namespace redoubt {
namespace {

constexpr int narrowColumn = 92;
constexpr int wideColumn = 128;
constexpr int leastColumnHeight = 250;
constexpr int margin = 4;

/// Screen pixels of the shorter side for each step of a following camera's zoom: about 16 blocks show.
constexpr int sidePerZoom = 264;

/// The same for the least zoom that is pleasant to play at: about 22 blocks show.
constexpr int sidePerLeastZoom = 360;

} // namespace

MatchLayout layOutMatch(const Terrain& terrain, Rect area, int scale, std::size_t cameras) {
    const Rect room{0, 0, area.width - narrowColumn - 2 * margin, area.height};
    const int fitting = fittingZoom(terrain, room * scale);
    const int shorterSide = std::min(area.width, area.height) * scale;
    const int playable =
        std::max(std::min(2, scale), (shorterSide + sidePerLeastZoom / 2) / sidePerLeastZoom);
    const bool whole = fitting >= (cameras == 0 ? 1 : playable);
    const int zoom = whole ? fitting : std::max(playable, shorterSide / sidePerZoom);

    // The columns keep close to the field, and to its top.
    const auto framed = [&](int tiles) {
        return (tiles * pixelsPerTile + 2 * fieldFrameWidth) * zoom / scale;
    };
    const bool split = !whole && cameras > 1;
    const int width = split ? room.width : std::min(room.width, framed(terrain.columns()) + 2);
    const int top = std::clamp((area.height - framed(terrain.rows())) / 2, margin,
                               std::max(margin, area.height - leastColumnHeight));
    const int spare = area.width - width;
    const bool two = spare / 2 >= narrowColumn + 2 * margin;
    const int beside = std::min(two ? spare / 2 : spare, wideColumn + 2 * margin);

    Rect all = area.centred({width + (two ? 2 : 1) * beside, area.height});
    const auto columnIn = [&](Rect strip) {
        strip.cutTop(top - margin);
        return strip.inset(margin);
    };
    MatchLayout layout{.status = columnIn(all.cutRight(beside)), .zoom = zoom, .whole = whole};
    if (two) layout.players = columnIn(all.cutLeft(beside));
    layout.field = all;
    return layout;
}

} // namespace redoubt
