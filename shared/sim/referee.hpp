#pragma once

#include "shared/sim/play.hpp"

namespace redoubt::sim {

/// The tick at which the countdown or the time limit ends; 0 if neither is running.
Tick deadlineOf(const Standing& standing, const Rules& rules);

/// Moves the match on from phase to phase, and settles the result.
void referee(Play& play);

} // namespace redoubt::sim
