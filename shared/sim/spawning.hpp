#pragma once

#include "shared/sim/play.hpp"

#include <optional>

namespace redoubt::sim {

/// Free ground in a straight line from a place that is taken, so that nobody can block a spawn by parking.
std::optional<Point> freePlaceNear(const Play& play, Point taken);

/// The seat's own spawn, or else the next that is free.
std::optional<Point> ownSpawn(const Play& play, TankId seat);

/// A free spawn of the seat's team, away from opponents.
std::optional<Point> safeSpawn(const Play& play, TankId seat);

/// Starts the tank's sparkle at `centre`.
void placeTank(Play& play, TankId id, Point centre);

/// Turns sparkles into tanks, and brings back the players whose wait is over.
void spawnTanks(Play& play);

} // namespace redoubt::sim
