#include "shared/sim/shells.hpp"

#include "shared/sim/damage.hpp"
#include "shared/sim/erosion.hpp"
#include "shared/sim/modes/hooks.hpp"
#include "shared/sim/speeds.hpp"

namespace redoubt::sim {
namespace {

constexpr int cancelReach = 6 * unitsPerPixel;

void endFlight(Shell& shell, ShellPhase phase, Tick now) {
    shell.phase = phase;
    shell.since = now;
}

/// Shells pass through their own side's tanks and shells, except among co-op players.
bool getInEachOthersWay(const Play& play, TankId one, TankId other) {
    if (one == other) return false;
    return areOpponents(play.world.tanks[one], play.world.tanks[other]) ||
           (play.isCoop() && play.isPlayer(one));
}

ShellPhase strikeBases(Play& play, const Shell& shell, TankId owner) {
    for (std::size_t side = 0; side < play.world.bases.size(); ++side) {
        if (!within(baseHitReach, shell.position, play.match.layout.bases[side].centre)) continue;
        if (play.isContested() && !play.match.rules.warmUp && play.world.bases[side].health > 0) {
            hooksOf(play.match.rules.mode).hitBase(play, side, owner);
        }
        return ShellPhase::HitWall;
    }
    return ShellPhase::Flying;
}

void advance(Play& play, Shell& shell, TankId owner) {
    if (shell.since != play.now()) shell.position = moved(shell.position, shell.direction, speedOf(shell));
    ShellPhase outcome = strikeTerrain(play.world.terrain, shell);
    if (outcome == ShellPhase::Flying) outcome = strikeBases(play, shell, owner);
    if (outcome != ShellPhase::Flying) endFlight(shell, outcome, play.now());
}

void cancelWithEarlier(Play& play, Shell& shell, TankId owner, const Proximity& earlier) {
    for (const TankId rival : earlier.around(shell.position)) {
        if (!getInEachOthersWay(play, owner, rival)) continue;
        for (int slot = 0; slot < shellsPerTank; ++slot) {
            Shell& other = play.world.shells[rival * shellsPerTank + slot];
            if (other.phase != ShellPhase::Flying || !within(cancelReach, shell.position, other.position))
                continue;
            endFlight(shell, ShellPhase::Cancelled, play.now());
            endFlight(other, ShellPhase::Cancelled, play.now());
            return;
        }
    }
}

void strikeTanks(Play& play, Shell& shell, TankId owner) {
    for (const TankId id : play.hulls.around(shell.position)) {
        const Tank& tank = play.world.tanks[id];
        if (tank.phase != TankPhase::Active || !within(tankHitReach, shell.position, tank.position)) continue;
        if (!getInEachOthersWay(play, owner, id)) continue;

        const bool harmless = play.now() < tank.shieldedUntil || !play.isContested();
        endFlight(shell, harmless ? ShellPhase::HitShield : ShellPhase::HitTank, play.now());
        shell.victim = id;
        if (!harmless) hitTank(play, id, owner);
        return;
    }
}

template <class Action>
void forEachFlying(World& world, Action action) {
    for (std::size_t index = 0; index < world.shells.size(); ++index) {
        if (world.shells[index].phase == ShellPhase::Flying) action(world.shells[index], ownerOfShell(index));
    }
}

} // namespace

void flyShells(Play& play) {
    forEachFlying(play.world, [&](Shell& shell, TankId owner) { advance(play, shell, owner); });

    // Tanks come first, or two that stand muzzle to muzzle would cancel each other's shells for ever.
    forEachFlying(play.world, [&](Shell& shell, TankId owner) { strikeTanks(play, shell, owner); });

    Proximity earlier;
    forEachFlying(play.world, [&](Shell& shell, TankId owner) {
        cancelWithEarlier(play, shell, owner, earlier);
        earlier.add(owner, shell.position, cancelReach);
    });
}

} // namespace redoubt::sim
