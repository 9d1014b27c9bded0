#include "client/desktop/draw/field_view.hpp"

#include <cmath>

namespace redoubt {
namespace {

int scaled(float distance, int zoom) {
    return static_cast<int>(std::lround(distance * static_cast<float>(zoom)));
}

int floorDivide(int value, int by) {
    return value / by - (value % by < 0 ? 1 : 0);
}

/// On one axis, where the field starts, counted from the start of the room.
int startOf(int tiles, int room, int zoom, float focus) {
    const int length = tiles * pixelsPerTile * zoom;
    if (length <= room) return (room - length) / 2;
    const int margin = fieldFrameWidth * zoom;
    return std::clamp(room / 2 - scaled(focus, zoom), room - length - margin, margin);
}

} // namespace

Pixel FieldView::toScreen(Spot spot) const {
    return origin + Pixel{scaled(spot.x, zoom), scaled(spot.y, zoom)};
}

Rect FieldView::toScreen(Cell corner, int columns, int rows) const {
    return (Rect{corner.column, corner.row, columns, rows} * (pixelsPerTile * zoom)).shifted(origin);
}

Cell FieldView::cellAt(Pixel onScreen) const {
    const Pixel offset = onScreen - origin;
    return {floorDivide(offset.x, pixelsPerTile * zoom), floorDivide(offset.y, pixelsPerTile * zoom)};
}

int fittingZoom(const Terrain& terrain, Rect area) {
    const auto fitting = [](int room, int tiles) { return room / (std::max(1, tiles) * pixelsPerTile); };
    return std::max(0,
                    std::min(fitting(area.width, terrain.columns()), fitting(area.height, terrain.rows())));
}

FieldView viewOf(const Terrain& terrain, Rect area, int zoom, Spot focus) {
    zoom = std::max(1, zoom);
    const Pixel start{startOf(terrain.columns(), area.width, zoom, focus.x),
                      startOf(terrain.rows(), area.height, zoom, focus.y)};
    return {area, area.corner() + start, zoom};
}

void placeSprite(Canvas& canvas, const FieldView& view, Sprite sprite, Spot centre, Colour tint,
                 Direction facing) {
    Pixel size = sprite.texels.size() * view.zoom;
    if (!isVertical(facing)) std::swap(size.x, size.y);
    canvas.spriteOnScreen(sprite, view.toScreen(centre) - Pixel{size.x / 2, size.y / 2}, view.zoom, tint,
                          facing);
}

} // namespace redoubt
