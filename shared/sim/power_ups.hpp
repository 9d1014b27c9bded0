#pragma once

#include "shared/sim/play.hpp"

namespace redoubt::sim {

void grantInCoop(Play& play, TankId taker, PowerUp kind);

/// Against people, effects are shorter and reach only those nearby.
void grantInVersus(Play& play, TankId taker, PowerUp kind);

} // namespace redoubt::sim
