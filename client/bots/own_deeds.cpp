#include "client/bots/own_deeds.hpp"

#include <algorithm>

namespace redoubt {

void OwnDeeds::count(const World& world, Tally& tally) {
    for (int slot = 0; slot < shellsPerTank; ++slot) {
        const Shell& shell = world.shells[seat_ * shellsPerTank + slot];
        if (shell.since <= tick_ || shell.phase == ShellPhase::Unused) continue;
        if (shell.phase == ShellPhase::Flying || phases_[slot] != ShellPhase::Flying) ++tally.shots;
    }
    tally.kills += std::max(world.seats[seat_].kills - kills_, 0);
    remember(world);
}

void OwnDeeds::remember(const World& world) {
    tick_ = world.tick;
    kills_ = world.seats[seat_].kills;
    for (int slot = 0; slot < shellsPerTank; ++slot)
        phases_[slot] = world.shells[seat_ * shellsPerTank + slot].phase;
}

} // namespace redoubt
