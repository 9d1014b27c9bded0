#pragma once

#include "client/desktop/draw/canvas.hpp"
#include "shared/scene.hpp"

namespace redoubt {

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

} // namespace redoubt
