#include "shared/driver/driver.hpp"

#include "shared/driver/aim.hpp"
#include "shared/driver/evasion.hpp"
#include "shared/driver/lag.hpp"
#include "shared/driver/navigator.hpp"
#include "shared/sim/speeds.hpp"

namespace redoubt {
namespace {

/// Between two decisions a tank drives this far, which is close enough to take every turn.
constexpr int unitsPerDecision = 16;

} // namespace

struct Driver::Mind {
    TankId seat{};
    bot::Talent talent;
    Dice dice;
    bot::Lag lag;
    bot::Navigator navigator;
    Input held;
    Tick seenAt = -1;
    Tick decideAt{};
    Tick sightsEmptyAt{};

    /// Turns on an opponent in its sights, and keeps out of ramming distance.
    Input engage(const bot::Outlook& outlook, Input travel) {
        const auto shot = bot::findShot(outlook);
        if (!shot) sightsEmptyAt = outlook.now();
        if (!shot || outlook.now() < sightsEmptyAt + talent.targetReaction) return travel;

        const Steering atIt = toward(shot->direction);
        if (travel.steering == atIt) return {atIt, true};
        if (shot->distance > (navigator.isUrgent() ? 2 : 5) * unitsPerBlock) return travel;
        return {atIt, true};
    }

    void decide(const World& world, const Match& match) {
        const bot::Outlook outlook{.world = world,
                                   .match = match,
                                   .talent = talent,
                                   .seat = seat,
                                   .self = lag.foresee(world, match.layout, seat),
                                   .lag = lag.ticks(),
                                   .outOfReach = navigator.outOfReach()};
        const Input travel = navigator.follow(outlook, dice);
        const bool breakingAway = navigator.isBreakingAway(outlook.now());
        held = breakingAway ? travel : bot::evade(outlook, engage(outlook, travel), held.steering);
        decideAt = world.tick + unitsPerDecision / speedOf(outlook.self, world.terrain);

        const Direction facing = directionOf(held.steering).value_or(outlook.self.facing);
        if (held.fire && !bot::isSafeToFire(outlook, facing, lag.isSettled(world.tick))) {
            held.fire = false;
            if (facing != outlook.self.facing) decideAt = world.tick + 1;
        }
    }
};

Driver::Driver(TankId seat, Skill skill, std::uint64_t seed)
    : mind_(std::make_unique<Mind>(
          Mind{.seat = seat, .talent = bot::talentOf(skill), .dice = Dice{scramble(seed) + seat}})) {}

Driver::Driver(Driver&&) noexcept = default;
Driver& Driver::operator=(Driver&&) noexcept = default;
Driver::~Driver() = default;

Input Driver::drive(const World& world, const Match& match) {
    Mind& mind = *mind_;
    if (mind.seat >= world.seats.size()) return {};
    if (world.tick <= mind.seenAt) return mind.held;
    mind.seenAt = world.tick;

    const Tank& tank = world.tanks[mind.seat];
    mind.lag.observe(world.tick, tank.input.steering);
    if (tank.phase != TankPhase::Active || world.standing.phase != MatchPhase::Playing) {
        mind.held = {};
    } else if (world.tick >= mind.decideAt) {
        mind.decide(world, match);
    }
    mind.lag.record(world.tick, mind.held.steering);
    return mind.held;
}

} // namespace redoubt
