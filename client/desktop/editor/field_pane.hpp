#pragma once

#include "client/desktop/draw/field_view.hpp"
#include "client/desktop/editor/model/workbench.hpp"

namespace redoubt {

/// The editor's window on the field, which zooms and scrolls. Places are in screen pixels.
class FieldPane {
public:
    /// `area` is in logical pixels. Until the user zooms, the field is as large as fits.
    void draw(Canvas& canvas, Rect area, const Workbench& bench, bool showCursor);

    /// A plan of the whole field with the part that shows; nothing if all of it does.
    void drawOverview(Canvas& canvas, Rect area, const Terrain& terrain);

    bool contains(Pixel place) const { return view_.window.contains(place); }
    Cell tileAt(Pixel place) const { return view_.cellAt(place); }
    bool isOnOverview(Pixel place) const { return overview_.contains(place); }

    void fit() { zoom_ = 0; }
    /// What lies at `fixed` stays there.
    void zoomBy(int steps, Pixel fixed);
    void zoomBy(int steps, Cell fixed) { zoomBy(steps, view_.toScreen(fixed).corner()); }
    void dragBy(Pixel distance);
    void centreByOverview(Pixel place);
    /// Scrolls as little as it takes.
    void reveal(Cell corner);

private:
    void moveOriginTo(Pixel origin);

    FieldView view_;  ///< As last drawn, with the scrolling since.
    Pixel fieldSize_; ///< In its own pixels.
    Rect overview_;
    int zoom_{}; ///< 0: to fit.
    int fittingZoom_ = 1;
    Spot centre_;
};

} // namespace redoubt
