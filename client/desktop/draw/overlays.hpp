#pragma once

#include "client/desktop/draw/field_view.hpp"

#include <span>

// What helps a player to find the way. `watched` are the own seats, or the followed one.
// Forest hides their opponents from both.

namespace redoubt {

/// Names, a marker on each watched tank, and arrows to the flags and bases that are out of view.
void paintTags(Canvas& canvas, const FieldView& view, const Scene& scene, std::span<const TankId> watched,
               bool names, double seconds);

/// A plan of the whole field with its tanks, and the parts of it that `views` show.
void paintMinimap(Canvas& canvas, Rect area, const Scene& scene, std::span<const FieldView> views,
                  std::span<const TankId> watched);

} // namespace redoubt
