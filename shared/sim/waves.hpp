#pragma once

#include "shared/sim/play.hpp"

#include <vector>

namespace redoubt::sim {

/// A co-op stage's enemies in order of entry.
std::vector<TankKind> rosterOf(const Level& level, const Rules& rules);

/// How many enemies are on the field at once against so many players.
int enemiesAtOnce(Difficulty difficulty, int players);

/// Lets the next enemy in when its time has come.
void admitEnemies(Play& play);

int enemiesYetToEnter(const World& world, const Match& match);

} // namespace redoubt::sim
