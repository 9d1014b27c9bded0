#pragma once

#include "client/desktop/draw/sprites.hpp"
#include "shared/scene.hpp"

#include <string>
#include <string_view>

// How the things of a match look and what they are called, wherever they are shown.

namespace redoubt {

/// A team's where there are two; otherwise one of eight, by seat.
Livery liveryOf(Mode mode, Team team, TankId seat);

/// A team's own; white for None.
Livery liveryOf(Team team);

/// The colour of a player's name.
Colour colourOf(const ScenePlayer& player, Mode mode);

/// 16x16, facing up. The Teal team's tanks have a shape of their own.
Sprite playerSprite(Livery livery, Team team = Team::None, int stars = 0, int frame = 0);
Sprite enemySprite(TankKind kind, int frame = 0, bool flashing = false);
Sprite flagSprite(Team team, int frame = 0);
Sprite spriteOf(PowerUp kind);

/// 7x7: a diamond for Gold, a ring for Teal, a dot for None.
Sprite badgeOf(Team team);

/// "Capture the flag".
std::string_view titleOf(Mode mode);

/// "Gold".
std::string_view titleOf(Team team);

/// "4:07", or "1:04:07".
std::string clockText(Tick ticks);

/// Null if the seat is empty.
const ScenePlayer* playerAt(const Scene& scene, TankId seat);

/// Null if it is not on the field.
const SceneTank* tankWith(const Scene& scene, TankId id);

/// The seat after (`step` 1) or before (-1) `seat` among those taken, with nobody between last and first.
TankId neighbourOf(TankId seat, int step, const Scene& scene);

} // namespace redoubt
