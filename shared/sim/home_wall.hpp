#pragma once

#include "shared/sim/play.hpp"

namespace redoubt::sim {

/// Walls the base in with concrete for a while.
void fortifyBase(Play& play, std::size_t side);

/// Puts whole brick in place of the concrete whose time is up.
void endFortifications(Play& play);

/// For drawing only: concrete that is about to go shows as brick every other moment.
void blinkFortifications(Terrain& shown, const World& world, const Layout& layout);

} // namespace redoubt::sim
