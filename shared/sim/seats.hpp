#pragma once

#include "shared/sim/step.hpp"

namespace redoubt::sim {

void changeSeat(World& world, const Rules& rules, const SeatChange& change);

} // namespace redoubt::sim
