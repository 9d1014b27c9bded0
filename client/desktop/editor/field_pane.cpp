#include "client/desktop/editor/field_pane.hpp"

#include "client/desktop/draw/canvas.hpp"
#include "client/desktop/draw/terrain_painter.hpp"
#include "shared/level/blocks.hpp"

#include <algorithm>

namespace redoubt {
namespace {

constexpr int largestZoom = 12;
constexpr Colour ghostTint = palette::white.faded(0.45F);

Rect wholeField(const FieldView& view, const Terrain& terrain) {
    return view.toScreen({}, terrain.columns(), terrain.rows());
}

void paintGrid(Canvas& canvas, const FieldView& view, const Terrain& terrain, const Brush& brush) {
    const Rect field = wholeField(view, terrain);
    const int spacing = pixelsPerTile * view.zoom * brush.step();
    const Colour line = palette::dim.faded(0.16F);
    for (int x = field.x + spacing; x < field.right(); x += spacing)
        canvas.fillScreen({x, field.y, 1, field.height}, line);
    for (int y = field.y + spacing; y < field.bottom(); y += spacing)
        canvas.fillScreen({field.x, y, field.width, 1}, line);

    const Colour axis = palette::teal.faded(0.6F);
    if (brush.mirror == Mirror::LeftRight || brush.mirror == Mirror::FourWays)
        canvas.fillScreen(field.centred({2, field.height}), axis);
    if (brush.mirror == Mirror::TopBottom || brush.mirror == Mirror::FourWays)
        canvas.fillScreen(field.centred({field.width, 2}), axis);
    if (brush.mirror == Mirror::HalfTurn)
        canvas.outlineOnScreen(field.centred(Pixel{6, 6} * view.zoom), 2, axis);
}

/// The places and walls that the game adds where the level has no marker.
void paintDefaults(Canvas& canvas, const FieldView& view, const LevelDocument& document) {
    const Level& level = document.level();
    std::vector places = markersOf(document.layout());
    std::erase_if(places, [&](const Marker& place) {
        return std::ranges::count(level.markers, place.corner, &Marker::corner) != 0;
    });
    for (const Marker& place : places) {
        canvas.fillScreen(view.toScreen(place.corner, tilesPerBlock, tilesPerBlock),
                          palette::black.faded(0.5F));
    }
    paintMarkers(canvas, view, places, ghostTint);

    const Rect brick = spriteOf(Material::Brick).texels;
    for (int row = 0; row < level.terrain.rows(); ++row) {
        for (int column = 0; column < level.terrain.columns(); ++column) {
            const Cell tile{column, row};
            const Tile laidOut = document.layout().terrain.at(tile);
            if (laidOut == level.terrain.at(tile) || laidOut.material() != Material::Brick) continue;
            canvas.spriteOnScreen({{brick.x, brick.y, pixelsPerTile, pixelsPerTile}},
                                  view.toScreen(tile).corner(), view.zoom, ghostTint);
        }
    }
}

void paintProblems(Canvas& canvas, const FieldView& view, const std::vector<Problem>& problems) {
    for (const Problem& problem : problems) {
        const Rect place = view.toScreen(problem.corner, tilesPerBlock, tilesPerBlock);
        canvas.fillScreen(place, palette::danger.faded(0.3F));
        canvas.outlineOnScreen(place, view.zoom, palette::danger);
    }
}

void paintCursor(Canvas& canvas, const FieldView& view, const Workbench& bench) {
    const int width = bench.brush.width();
    const Terrain& terrain = bench.shown().terrain;
    const std::vector firsts = imagesOf(terrain, bench.brush.mirror, bench.cursor());
    const std::vector lasts =
        imagesOf(terrain, bench.brush.mirror, shifted(bench.cursor(), width - 1, width - 1));
    for (std::size_t image = 0; image < firsts.size(); ++image) {
        const Cell corner{std::min(firsts[image].column, lasts[image].column),
                          std::min(firsts[image].row, lasts[image].row)};
        const Rect place = view.toScreen(corner, width, width);
        canvas.outlineOnScreen(place.inset(-1), 1, palette::black);
        canvas.outlineOnScreen(place, std::max(1, view.zoom / 2 + 1),
                               image == 0 ? palette::gold : palette::teal);
    }
}

} // namespace

void FieldPane::draw(Canvas& canvas, Rect area, const Workbench& bench, bool showCursor) {
    const Level& level = bench.shown();
    const Rect window = area * canvas.scale();
    fieldSize_ = Pixel{level.terrain.columns(), level.terrain.rows()} * pixelsPerTile;
    fittingZoom_ = std::clamp(fittingZoom(level.terrain, window), 1, largestZoom);
    view_ = viewOf(level.terrain, window, zoom_ == 0 ? fittingZoom_ : zoom_, centre_);

    const Canvas::Clip clip{canvas, area};
    paintGround(canvas, view_, level.terrain);
    paintForest(canvas, view_, level.terrain);
    paintGrid(canvas, view_, level.terrain, bench.brush);
    paintDefaults(canvas, view_, bench.document);
    paintMarkers(canvas, view_, level.markers);
    paintProblems(canvas, view_, bench.document.problems());
    if (showCursor) paintCursor(canvas, view_, bench);
}

void FieldPane::drawOverview(Canvas& canvas, Rect area, const Terrain& terrain) {
    const Rect field = wholeField(view_, terrain);
    const Rect seen = field.within(view_.window);
    overview_ = {};
    if (seen == field) return;

    overview_ = paintPlan(canvas, area, terrain);
    const auto across = [&](int length) { return length * overview_.width / field.width; };
    const auto down = [&](int length) { return length * overview_.height / field.height; };
    const Rect frame{across(seen.x - field.x), down(seen.y - field.y), across(seen.width), down(seen.height)};
    canvas.outlineOnScreen(frame.shifted(overview_.corner()), canvas.scale(), palette::gold);
}

void FieldPane::zoomBy(int steps, Pixel fixed) {
    const int zoom = std::clamp(view_.zoom + steps, 1, largestZoom);
    const Pixel arm = (view_.origin - fixed) * zoom;
    const Pixel origin = fixed + Pixel{arm.x / view_.zoom, arm.y / view_.zoom};
    view_.zoom = zoom;
    zoom_ = zoom == fittingZoom_ ? 0 : zoom;
    moveOriginTo(origin);
}

void FieldPane::dragBy(Pixel distance) {
    moveOriginTo(view_.origin + distance);
}

void FieldPane::centreByOverview(Pixel place) {
    if (overview_.empty()) return;
    const Pixel size = fieldSize_ * view_.zoom;
    const Pixel into = place - overview_.corner();
    moveOriginTo(view_.window.centre() -
                 Pixel{into.x * size.x / overview_.width, into.y * size.y / overview_.height});
}

void FieldPane::reveal(Cell corner) {
    const Rect place =
        view_.toScreen(corner, tilesPerBlock, tilesPerBlock).inset(-pixelsPerTile * view_.zoom);
    const Rect& window = view_.window;
    dragBy({std::max(0, window.x - place.x) + std::min(0, window.right() - place.right()),
            std::max(0, window.y - place.y) + std::min(0, window.bottom() - place.bottom())});
}

void FieldPane::moveOriginTo(Pixel origin) {
    view_.origin = origin;
    const Pixel middle = view_.window.centre() - origin;
    centre_ = {static_cast<float>(middle.x) / view_.zoom, static_cast<float>(middle.y) / view_.zoom};
}

} // namespace redoubt
