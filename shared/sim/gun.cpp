#include "shared/sim/gun.hpp"

#include "shared/sim/figures.hpp"
#include "shared/sim/space.hpp"
#include "shared/sim/speeds.hpp"

namespace redoubt::sim {
namespace {

constexpr Tick blastTicks = 9;
constexpr Tick fizzleTicks = 4;
constexpr Tick ticksBetweenShots = 9;

ShellPower powerOf(const Tank& tank) {
    if (tank.stars >= maxStars) return ShellPower::ClearsForest;
    if (tank.stars == 3) return ShellPower::BreaksConcrete;
    return tank.stars > 0 ? ShellPower::Fast : figuresOf(tank.kind).power;
}

bool isFree(const Shell& shell, Tick now) {
    switch (shell.phase) {
    case ShellPhase::Unused: return true;
    case ShellPhase::Flying: return false;
    case ShellPhase::Cancelled:
    case ShellPhase::HitShield: return now >= shell.since + fizzleTicks;
    default: return now >= shell.since + blastTicks;
    }
}

/// A spent shell keeps only the tick of its end, so its flight is reckoned from how far it got.
bool wasJustFired(const Shell& shell, const Tank& tank, Tick now) {
    if (shell.phase == ShellPhase::Unused || now >= shell.since + ticksBetweenShots) return false;
    if (shell.phase == ShellPhase::Flying) return true;
    const Tick flight = (walkingDistance(shell.position, tank.position) - halfTank) / speedOf(shell);
    return now < shell.since - flight + ticksBetweenShots;
}

} // namespace

Shell shellFrom(const Tank& tank, Tick now) {
    return {.position = moved(tank.position, tank.facing, halfTank),
            .since = now,
            .phase = ShellPhase::Flying,
            .direction = tank.facing,
            .power = powerOf(tank)};
}

std::optional<std::size_t> loadedShell(const World& world, TankId id) {
    const Tank& tank = world.tanks[id];
    const auto shells =
        shellsOf(world, id).first(std::clamp<int>(tank.stars, figuresOf(tank.kind).shells, shellsPerTank));
    const auto free =
        std::ranges::find_if(shells, [&](const Shell& shell) { return isFree(shell, world.tick); });
    if (free == shells.end()) return std::nullopt;
    if (std::ranges::any_of(shells,
                            [&](const Shell& shell) { return wasJustFired(shell, tank, world.tick); })) {
        return std::nullopt;
    }
    return id * shellsPerTank + (free - shells.begin());
}

void fireIfLoaded(World& world, TankId id) {
    if (const auto index = loadedShell(world, id))
        world.shells[*index] = shellFrom(world.tanks[id], world.tick);
}

void withdrawShells(World& world, TankId id) {
    for (int slot = 0; slot < shellsPerTank; ++slot) {
        Shell& shell = world.shells[id * shellsPerTank + slot];
        if (shell.phase == ShellPhase::Flying) shell.phase = ShellPhase::Unused;
    }
}

} // namespace redoubt::sim
