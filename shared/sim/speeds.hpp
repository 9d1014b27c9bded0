#pragma once

#include "shared/world.hpp"

namespace redoubt {

/// Units a tick, were it to drive from where it stands.
int speedOf(const Tank& tank, const Terrain& terrain);

constexpr int speedOf(const Shell& shell) {
    return (shell.power == ShellPower::Slow ? 2 : 4) * unitsPerPixel;
}

} // namespace redoubt
