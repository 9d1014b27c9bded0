#pragma once

#include "shared/world.hpp"

#include <optional>
#include <span>

namespace redoubt::sim {

inline std::span<const Shell> shellsOf(const World& world, TankId id) {
    return std::span{world.shells}.subspan(std::size_t{id} * shellsPerTank, shellsPerTank);
}

/// The shell that the tank would fire now.
Shell shellFrom(const Tank& tank, Tick now);

/// The index of the shell that the tank can fire now, if its gun is loaded.
std::optional<std::size_t> loadedShell(const World& world, TankId id);

void fireIfLoaded(World& world, TankId id);

/// Takes the tank's shells out of the air without a trace.
void withdrawShells(World& world, TankId id);

} // namespace redoubt::sim
