#pragma once

#include "client/desktop/draw/canvas.hpp"
#include "shared/scene.hpp"

namespace redoubt {

inline constexpr int tallyHeight = 148;

/// How many steps it takes to count the stage's kills: kind after kind, all players at once.
int tallySteps(const Scene& scene);

/// The enemies that each player of a co-op stage destroyed, as far as `steps` have counted them.
void drawTally(Canvas& canvas, Rect area, const Scene& scene, int steps);

} // namespace redoubt
