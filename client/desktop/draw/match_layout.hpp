#pragma once

#include "client/desktop/draw/field_view.hpp"

namespace redoubt {

/// Where the parts of a match go, in logical pixels.
struct MatchLayout {
    Rect field;
    Rect status;  ///< The column of boxes on the right.
    Rect players; ///< A second one on the left; empty if there is no room.
    int zoom = 1;
    bool whole{}; ///< All of the field shows, so no camera moves.
};

/// A field that would be too small to play on if all of it showed gets up to two `cameras`.
/// With none, it shows whole at any zoom that fits.
MatchLayout layOutMatch(const Terrain& terrain, Rect area, int scale, std::size_t cameras);

} // namespace redoubt
