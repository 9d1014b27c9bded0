#pragma once

#include "client/desktop/ui/ui.hpp"
#include "shared/level/level.hpp"

#include <string>

namespace redoubt {

/// Takes the room for a preview, and a gap, off the right of a page.
Rect cutPreview(Rect& body);

/// A plan with its markers, and its size below.
void drawLevelPreview(Canvas& canvas, Rect area, const Level& level);

/// Changes a length in tiles by whole blocks.
void addSideChoice(Ui& ui, Rect area, std::string_view label, int& tiles, int leastBlocks);

/// Such as "13 × 13 blocks".
std::string describeSize(const Terrain& terrain);

} // namespace redoubt
