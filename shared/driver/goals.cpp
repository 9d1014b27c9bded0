#include "shared/driver/goals.hpp"

#include <limits>
#include <optional>

namespace redoubt::bot {
namespace {

int distanceTo(const Outlook& outlook, Point place) {
    return walkingDistance(outlook.self.position, place);
}

int alliesNearer(const Outlook& outlook, Point place) {
    const int own = distanceTo(outlook, place);
    int count = 0;
    for (TankId id = 0; id < outlook.seatCount(); ++id) {
        if (outlook.isAlly(id) && walkingDistance(outlook.world.tanks[id].position, place) < own) ++count;
    }
    return count;
}

/// The opponent with the lowest cost; null if none is on the field.
template <class Cost>
const Tank* cheapestOpponent(const Outlook& outlook, Cost costOf) {
    const Tank* best = nullptr;
    int lowest = std::numeric_limits<int>::max();
    for (TankId id = 0; id < outlook.tankCount(); ++id) {
        if (!outlook.isOpponent(id)) continue;
        const int cost = costOf(outlook.world.tanks[id]);
        if (cost >= lowest) continue;
        lowest = cost;
        best = &outlook.world.tanks[id];
    }
    return best;
}

const Tank* opponentNearest(const Outlook& outlook, Point place) {
    return cheapestOpponent(outlook, [&](const Tank& tank) { return walkingDistance(place, tank.position); });
}

std::optional<Goal> fetchPickup(const Outlook& outlook, int reach) {
    std::optional<Goal> goal;
    for (const Pickup& pickup : outlook.world.pickups) {
        if (pickup.phase != PickupPhase::Lying || distanceTo(outlook, pickup.position) >= reach) continue;
        if (pickup.position == outlook.outOfReach || alliesNearer(outlook, pickup.position) > 0) continue;
        reach = distanceTo(outlook, pickup.position);
        goal = {Errand::Reach, pickup.position};
    }
    return goal;
}

Goal waitAtSpawn(const Outlook& outlook) {
    const auto& spawns = outlook.match.layout.spawns;
    return {Errand::Reach, spawns[outlook.seat % spawns.size()].centre};
}

Goal fight(const Outlook& outlook) {
    if (const auto pickup = fetchPickup(outlook, outlook.talent.greed)) return *pickup;
    const Tank* prey = cheapestOpponent(outlook, [&](const Tank& tank) {
        const bool shielded = tank.phase == TankPhase::Spawning || outlook.now() < tank.shieldedUntil;
        return distanceTo(outlook, tank.position) + (shielded ? 5 * unitsPerBlock : 0);
    });
    return prey != nullptr ? Goal{Errand::Hunt, prey->position}
                           : Goal{Errand::Pass, middleOf(outlook.world.terrain)};
}

/// Enemies count for more the nearer they are to the base, and for less if an ally is better placed.
Goal defend(const Outlook& outlook, Point base) {
    constexpr int alarmDistance = 7 * unitsPerBlock;
    const Tank* prey = cheapestOpponent(outlook, [&](const Tank& tank) {
        return distanceTo(outlook, tank.position) + 2 * walkingDistance(tank.position, base) +
               alliesNearer(outlook, tank.position) * 5 * unitsPerBlock;
    });
    const bool alarm = prey != nullptr && walkingDistance(prey->position, base) < alarmDistance;
    if (const auto pickup = fetchPickup(outlook, alarm ? 2 * unitsPerBlock : outlook.talent.greed))
        return *pickup;
    return prey != nullptr ? Goal{Errand::Hunt, prey->position} : waitAtSpawn(outlook);
}

/// The ally nearest to an intruder deals with it, if it is close to home or the race is being lost.
/// All others attack.
Goal besiege(const Outlook& outlook) {
    constexpr int homeGround = 5 * unitsPerBlock;
    const std::size_t side = sideOf(outlook.self.team);
    const Point home = outlook.match.layout.bases[side].centre;
    const Point target = outlook.match.layout.bases[1 - side].centre;
    const Tank* intruder = opponentNearest(outlook, home);
    const bool losing = outlook.world.bases[side].health < outlook.world.bases[1 - side].health;
    const bool mindsHome = losing || distanceTo(outlook, home) < distanceTo(outlook, target);
    if (mindsHome && intruder != nullptr && walkingDistance(intruder->position, home) < homeGround &&
        alliesNearer(outlook, intruder->position) == 0) {
        return {Errand::Hunt, intruder->position};
    }
    return fetchPickup(outlook, outlook.talent.greed / 3)
        .value_or(Goal{.errand = Errand::Bombard, .place = target, .raid = true});
}

Goal playForFlags(const Outlook& outlook) {
    constexpr int pursuers = 3;
    const World& world = outlook.world;
    const std::size_t side = sideOf(outlook.self.team);
    const Flag& own = world.flags[side];
    const Flag& prize = world.flags[1 - side];
    const Goal recover{own.phase == FlagPhase::Carried ? Errand::Hunt : Errand::Reach, placeOf(own, world)};

    if (carrierOf(prize, world) == outlook.seat) {
        // Somebody has to break the deadlock of two carriers who wait at home.
        if (!isAtHome(own) && alliesNearer(outlook, recover.place) == 0) return recover;
        return {.errand = Errand::Reach, .place = outlook.match.layout.flags[side].centre, .urgent = true};
    }
    const bool taken = prize.phase == FlagPhase::Carried;
    const bool nearerToOwn = distanceTo(outlook, recover.place) < distanceTo(outlook, placeOf(prize, world));
    if (!isAtHome(own) && (taken || nearerToOwn) && alliesNearer(outlook, recover.place) < pursuers)
        return recover;
    if (!taken)
        return fetchPickup(outlook, outlook.talent.greed / 3)
            .value_or(Goal{.errand = Errand::Reach, .place = prize.position, .raid = isAtHome(prize)});
    const Tank* pursuer = opponentNearest(outlook, placeOf(prize, world));
    return pursuer != nullptr ? Goal{Errand::Hunt, pursuer->position} : fight(outlook);
}

} // namespace

Goal chooseGoal(const Outlook& outlook) {
    switch (outlook.match.rules.mode) {
    case Mode::Coop: return defend(outlook, outlook.match.layout.bases.front().centre);
    case Mode::Siege: return besiege(outlook);
    case Mode::Ctf: return playForFlags(outlook);
    default: return fight(outlook);
    }
}

} // namespace redoubt::bot
