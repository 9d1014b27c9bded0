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
    for (TankId id = 0; id < outlook.world.seats.size(); ++id) {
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
        if (alliesNearer(outlook, pickup.position) > 0) continue;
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
    return prey != nullptr ? Goal{Errand::Hunt, prey->position} : waitAtSpawn(outlook);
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

/// The ally nearest to an intruder deals with it, if it is near enough to. All others attack.
Goal besiege(const Outlook& outlook) {
    constexpr int homeGround = 5 * unitsPerBlock;
    const Point home = *outlook.ownBase();
    const Point target = outlook.match.layout.bases[1 - sideOf(outlook.self.team)].centre;
    const Tank* intruder = opponentNearest(outlook, home);
    if (intruder != nullptr && walkingDistance(intruder->position, home) < homeGround &&
        distanceTo(outlook, home) < distanceTo(outlook, target) &&
        alliesNearer(outlook, intruder->position) == 0) {
        return {Errand::Hunt, intruder->position};
    }
    return fetchPickup(outlook, outlook.talent.greed / 3).value_or(Goal{Errand::Bombard, target});
}

Goal playForFlags(const Outlook& outlook) {
    const World& world = outlook.world;
    const std::size_t side = sideOf(outlook.self.team);
    const Flag& own = world.flags[side];
    const Flag& prize = world.flags[1 - side];
    const Goal recover{own.phase == FlagPhase::Carried ? Errand::Hunt : Errand::Reach, placeOf(own, world)};

    if (carrierOf(prize, world) == outlook.seat) {
        // Somebody has to break the deadlock of two carriers who wait at home.
        if (!isAtHome(own) && alliesNearer(outlook, recover.place) == 0) return recover;
        return {Errand::Reach, outlook.match.layout.flags[side].centre, true};
    }
    const bool taken = prize.phase == FlagPhase::Carried;
    if (!isAtHome(own) &&
        (taken || distanceTo(outlook, recover.place) < distanceTo(outlook, prize.position))) {
        return recover;
    }
    if (!taken)
        return fetchPickup(outlook, outlook.talent.greed / 3).value_or(Goal{Errand::Reach, prize.position});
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
