#pragma once

#include "shared/sim/play.hpp"

namespace redoubt::sim {

/// Whether a tank fits at `centre` as far as terrain, bases and the field's edge go.
bool isGroundClear(const Terrain& terrain, const Layout& layout, Point centre);

/// Whether a tank at `centre` would overlap one other than `except`.
bool isOccupied(const Play& play, Point centre, TankId except = nobody);

/// Turns the tank, puts it into a lane and drives it as far as it gets in a tick.
void driveTank(Play& play, TankId id, Steering steering);

} // namespace redoubt::sim
