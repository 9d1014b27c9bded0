#pragma once

#include "shared/sim/play.hpp"

namespace redoubt::sim {

/// A shell of `shooter` has reached an unshielded tank.
void hitTank(Play& play, TankId victim, TankId shooter);

/// Leaves a wreck. Scoring it is up to the caller.
void wreckTank(Play& play, TankId victim, TankId killer);

/// Leaves a wreck, and counts and scores the kill.
void killTank(Play& play, TankId victim, TankId killer);

void damageBase(Base& base, Tick now);

constexpr bool isDestroyed(const Base& base) {
    return base.health <= 0;
}

} // namespace redoubt::sim
