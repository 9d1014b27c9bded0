#pragma once

#include "client/bots/tally.hpp"
#include "shared/world.hpp"

namespace redoubt {

/// Counts the shots and kills of one tank in one match. Each bot counts only its own, so none is counted
/// twice. It keeps a few fields, where events would need a copy of the world each tick.
class OwnDeeds {
public:
    /// Counts from `world` on.
    OwnDeeds(const World& world, TankId seat) : seat_(seat) { remember(world); }

    void count(const World& world, Tally& tally);
    TankId seat() const { return seat_; }

private:
    void remember(const World& world);

    TankId seat_;
    Tick tick_{};
    int kills_{};
    std::array<ShellPhase, shellsPerTank> phases_{};
};

} // namespace redoubt
