#pragma once

#include "client/desktop/draw/effects.hpp"
#include "client/desktop/draw/field_view.hpp"

namespace redoubt {

/// Terrain and everything on it. `seconds` moves the animations.
void paintField(Canvas& canvas, const FieldView& view, const Scene& scene, const Effects& effects,
                double seconds);

} // namespace redoubt
