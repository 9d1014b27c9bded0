#include "client/desktop/editor/page_parts.hpp"

#include "client/desktop/draw/terrain_painter.hpp"
#include "client/desktop/ui/widgets.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace redoubt {
namespace {

constexpr int previewWidth = 142;

double blocksIn(int tiles) {
    return static_cast<double>(tiles) / tilesPerBlock;
}

} // namespace

Rect cutPreview(Rect& body) {
    const Rect preview = body.cutRight(previewWidth);
    body.cutRight(8);
    return preview;
}

void drawLevelPreview(Canvas& canvas, Rect area, const Level& level) {
    canvas.panel(area, Panel::Well);
    Rect inside = area.inset(3);
    canvas.label(describeSize(level.terrain), inside.cutBottom(lineHeight),
                 {.colour = palette::dim, .align = Align::Centre});
    const Rect plan = paintPlan(canvas, inside, level.terrain);
    canvas.outlineOnScreen(plan.inset(-1), 1, palette::edge);
    const int columns = level.terrain.columns();
    const int size = plan.width * tilesPerBlock / columns;
    for (const Marker& marker : level.markers) {
        const Rect place{plan.x + plan.width * marker.corner.column / columns,
                         plan.y + plan.width * marker.corner.row / columns, size, size};
        const Colour colour = marker.kind == MarkerKind::EnemyEntry ? palette::danger : colourOf(marker.team);
        canvas.fillScreen(marker.kind == MarkerKind::Spawn ? place.inset(size / 4) : place, colour);
    }
}

void addSideChoice(Ui& ui, Rect area, std::string_view label, int& tiles, int leastBlocks) {
    addChoice(ui, area, label, fmt::format("{} blocks", blocksIn(tiles)), [&tiles, leastBlocks](int step) {
        tiles = std::clamp(tiles / tilesPerBlock + step, leastBlocks, maxFieldBlocks) * tilesPerBlock;
    });
}

std::string describeSize(const Terrain& terrain) {
    return fmt::format("{} × {} blocks", blocksIn(terrain.columns()), blocksIn(terrain.rows()));
}

} // namespace redoubt
