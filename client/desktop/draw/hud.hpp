#pragma once

#include "client/desktop/draw/canvas.hpp"
#include "shared/scene.hpp"

#include <span>

// The boxes beside a field. Each takes what it needs off the top of `column`.

namespace redoubt {

/// An empty box. Returns its inside, which is `height` high.
Rect drawHudBox(Canvas& canvas, Rect& column, int height);

/// Stage or mode, level, clock, and the enemies to come or the teams' scores.
void drawStatusBox(Canvas& canvas, Rect& column, const Scene& scene);

void drawPlayerBox(Canvas& canvas, Rect& column, const Scene& scene, const ScenePlayer& player);

/// As many of the best as fit. In co-op, those who are not `watched`.
void drawLeadersBox(Canvas& canvas, Rect& column, const Scene& scene, std::span<const TankId> watched);

/// The countdown, the start and the outcome, across `area`.
void drawBanner(Canvas& canvas, Rect area, const Scene& scene);

} // namespace redoubt
