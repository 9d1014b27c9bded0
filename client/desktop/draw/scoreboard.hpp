#pragma once

#include "client/desktop/draw/canvas.hpp"
#include "shared/scene.hpp"

#include <span>
#include <string>
#include <vector>

namespace redoubt {

/// The best first.
std::vector<const ScenePlayer*> rankedPlayers(const Scene& scene);

/// "Gold wins", "Stage clear", "Ann wins", "Draw". For a match that has ended.
std::string outcomeText(const Scene& scene);

/// A panel in the middle of `area`, in as many columns as it needs. Where not everybody fits, `ownSeats` do.
void drawScoreboard(Canvas& canvas, Rect area, const Scene& scene, std::span<const TankId> ownSeats = {});

} // namespace redoubt
