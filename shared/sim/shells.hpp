#pragma once

#include "shared/sim/play.hpp"

namespace redoubt::sim {

/// Moves the shells that were fired before this tick. Then all meet terrain and bases, tanks, and each other.
void flyShells(Play& play);

} // namespace redoubt::sim
