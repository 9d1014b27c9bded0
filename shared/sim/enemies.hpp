#pragma once

#include "shared/sim/play.hpp"

namespace redoubt::sim {

/// What an enemy does in this tick. Every few seconds it also takes up another behaviour.
/// It looks at players only roughly and seldom, so that a client's guess about them rarely changes it.
Input commandEnemy(Play& play, TankId id);

} // namespace redoubt::sim
