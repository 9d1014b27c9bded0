#pragma once

#include "shared/sim/play.hpp"

namespace redoubt::sim {

/// Whether a tank fits at `centre` as far as terrain, bases and the field's edge go.
bool isGroundClear(const Terrain& terrain, const Layout& layout, Point centre);

/// Whether a tank at `centre` would overlap another.
bool isOccupied(const Play& play, Point centre);

/// What can be in the way of tank `self`.
struct Surroundings {
    const World& world;
    const Layout& layout;
    const Proximity& hulls;
    TankId self = nobody;
};

/// Turns the tank, puts it into a lane and drives it as far as it gets in a tick.
void driveTank(Tank& tank, Steering steering, const Surroundings& nearby);

} // namespace redoubt::sim
