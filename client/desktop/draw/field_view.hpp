#pragma once

#include "client/desktop/draw/canvas.hpp"
#include "shared/scene.hpp"

namespace redoubt {

inline constexpr int pixelsPerTile = unitsPerTile / unitsPerPixel;
inline constexpr int pixelsPerBlock = pixelsPerTile * tilesPerBlock;
inline constexpr int fieldFrameWidth = 3; ///< In the field's pixels, outside it.

/// Where a field is on the screen. Everything here is in screen pixels.
struct FieldView {
    Rect window;  ///< The part of the screen that shows the field.
    Pixel origin; ///< Of the field's top left corner, which may be outside `window`.
    int zoom = 1; ///< Screen pixels to one of the field's.

    Pixel toScreen(Spot spot) const;
    Rect toScreen(Cell corner, int columns = 1, int rows = 1) const;

    /// May be outside the field.
    Cell cellAt(Pixel onScreen) const;
};

/// The largest zoom at which all of `terrain` fits into `area` (in screen pixels); 0 if none does.
int fittingZoom(const Terrain& terrain, Rect area);

/// Centres `focus` as nearly as the field's edges allow. A field smaller than `area` stands in its middle.
FieldView viewOf(const Terrain& terrain, Rect area, int zoom, Spot focus = {});

/// At the field's zoom, and to the nearest screen pixel.
void placeSprite(Canvas& canvas, const FieldView& view, Sprite sprite, Spot centre,
                 Colour tint = palette::white, Direction facing = Direction::Up);

constexpr Spot operator+(Spot spot, Spot offset) {
    return {spot.x + offset.x, spot.y + offset.y};
}

/// `distance` pixels further on.
constexpr Spot ahead(Spot spot, Direction direction, float distance) {
    const Point step = moved({}, direction, 1);
    return spot + Spot{distance * step.x, distance * step.y};
}

/// The frame of an animation that has run for `seconds`.
constexpr int frameAt(double seconds, int framesPerSecond) {
    return static_cast<int>(seconds * framesPerSecond);
}

} // namespace redoubt
