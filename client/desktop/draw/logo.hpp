#pragma once

#include "client/desktop/draw/canvas.hpp"

namespace redoubt {

inline constexpr Pixel logoSize{272, 48};

/// The game's name in brick, in the middle of `area`. It is built up in the first 0.8 of `seconds`.
void drawLogo(Canvas& canvas, Rect area, double seconds = 1);

} // namespace redoubt
