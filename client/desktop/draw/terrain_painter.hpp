#pragma once

#include "client/desktop/draw/field_view.hpp"
#include "shared/level/level.hpp"

#include <span>

namespace redoubt {

/// The frame around a field, the ground, and every material but forest. `seconds` moves the water.
void paintGround(Canvas& canvas, const FieldView& view, const Terrain& terrain, double seconds = 0);

/// Comes after whatever it hides.
void paintForest(Canvas& canvas, const FieldView& view, const Terrain& terrain);

void paintMarkers(Canvas& canvas, const FieldView& view, std::span<const Marker> markers,
                  Colour tint = palette::white);

/// 16x16, for a tool's button.
Sprite spriteOf(Material material);
Sprite spriteOf(MarkerKind kind, Team team);

/// A plan of the field, as large as fits in the middle of `area`. Returns where it is, in screen pixels.
Rect paintPlan(Canvas& canvas, Rect area, const Terrain& terrain);

} // namespace redoubt
