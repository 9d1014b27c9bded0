#pragma once

#include "shared/sim/play.hpp"

namespace redoubt::sim {

/// How many can lie on the field at once.
int pickupSlots(const Rules& rules);

/// Lays a power-up somewhere on the field, in place of the oldest if there is no room. `cause` seeds it.
void dropPickup(Play& play, int cause);

/// Versus modes have no flashing tanks: there, power-ups come by the clock.
void dropPickupsByTheClock(Play& play);

/// Hands each power-up to a player who touches it, and removes those that have lain too long.
void collectPickups(Play& play);

} // namespace redoubt::sim
