#include "shared/driver/lag.hpp"

#include "shared/sim/movement.hpp"

namespace redoubt::bot {

void Lag::observe(Tick tick, Steering applied) {
    const Tick waited = tick - awaitedSince_ - 1;
    if (waited < 0 || waited >= remembered) awaiting_ = false;
    if (awaiting_ && applied == awaited_ && applied != applied_) {
        // A change that is seen early may have been an older one, so the estimate only creeps down.
        ticks_ = waited >= ticks_ ? (waited + ticks_ + 1) / 2 : ticks_ - 1;
        awaiting_ = false;
    }
    applied_ = applied;
}

void Lag::record(Tick tick, Steering issued) {
    const Steering previous = issued_[slotOf(recordedAt_)];
    for (Tick skipped = std::max(recordedAt_ + 1, tick - remembered); skipped < tick; ++skipped) {
        issued_[slotOf(skipped)] = previous;
    }
    issued_[slotOf(tick)] = issued;
    recordedAt_ = tick;
    if (issued == previous) return;

    changedAt_ = tick;
    if (awaiting_) return;
    awaiting_ = true;
    awaited_ = issued;
    awaitedSince_ = tick;
}

Tank Lag::foresee(const World& world, const Layout& layout, TankId seat) const {
    static constexpr Proximity noTraffic;
    Tank tank = world.tanks[seat];
    if (world.tick < tank.stunnedUntil) return tank;
    for (Tick tick = world.tick - ticks_; tick < world.tick; ++tick) {
        driveTank(tank, issued_[slotOf(std::min(tick, recordedAt_))], {world, layout, noTraffic, seat});
    }
    return tank;
}

} // namespace redoubt::bot
