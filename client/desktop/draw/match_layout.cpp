#include "client/desktop/draw/match_layout.hpp"

namespace redoubt {
namespace {

constexpr int narrowColumn = 92;
constexpr int wideColumn = 128;
constexpr int leastColumnHeight = 250;
constexpr int margin = 4;

/// Screen pixels of height for each step of a following camera's zoom: about 16 blocks show.
constexpr int heightPerZoom = 264;

} // namespace

MatchLayout layOutMatch(const Terrain& terrain, Rect area, int scale, bool overview) {
    Rect field = area;
    const Rect column = field.cutRight(narrowColumn + 2 * margin).inset(margin);
    const int fitting = fittingZoom(terrain, field * scale);
    const int playable = std::max(std::min(2, scale), (2 * scale + 1) / 3);
    if (fitting < (overview ? 1 : playable)) {
        const int zoom = std::max(playable, field.height * scale / heightPerZoom);
        return {.field = field, .status = column, .zoom = zoom};
    }

    // The columns keep close to the field, and to its top.
    const auto framed = [&](int tiles) {
        return (tiles * pixelsPerTile + 2 * fieldFrameWidth) * fitting / scale;
    };
    const int width = std::min(field.width, framed(terrain.columns()) + 2);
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
    MatchLayout layout{.status = columnIn(all.cutRight(beside)), .zoom = fitting, .whole = true};
    if (two) layout.players = columnIn(all.cutLeft(beside));
    layout.field = all;
    return layout;
}

} // namespace redoubt
