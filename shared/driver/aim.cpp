#include "shared/driver/aim.hpp"

#include "shared/driver/sight.hpp"
#include "shared/sim/gun.hpp"
#include "shared/sim/speeds.hpp"

namespace redoubt::bot {
namespace {

constexpr int aimingReach = tankHitReach - 4;

/// Where the target is when a shell fired in `direction` gets there.
Point expectedPlace(const Outlook& outlook, const Tank& target, Direction direction) {
    if (!target.moving || !outlook.talent.leads) return target.position;
    const int gap =
        distanceAhead(outlook.self.position, direction, target.position) - halfTank - tankHitReach;
    const Tick flight = std::max(gap, 0) / speedOf(shellFrom(outlook.self, 0));
    return moved(target.position, target.facing,
                 (outlook.lag + flight) * speedOf(target, outlook.world.terrain));
}

std::optional<Shot> shotAt(const Outlook& outlook, const Tank& target) {
    const Direction direction = mainDirectionOf(target.position - outlook.self.position);
    const Point from = inLane(outlook.self.position, direction);
    if (distanceAside(from, direction, target.position) > 3 * unitsPerBlock) return std::nullopt;
    if (distanceAside(from, direction, expectedPlace(outlook, target, direction)) > aimingReach)
        return std::nullopt;

    const int distance = distanceAhead(from, direction, target.position);
    const int toHull = distance - tankHitReach;
    if (look(outlook.world.terrain, from, direction, toHull).clear < toHull) return std::nullopt;
    if (endangersBase(outlook, from, direction)) return std::nullopt;
    return Shot{direction, distance};
}

bool canBeHurt(const Outlook& outlook, const Tank& tank) {
    constexpr Tick usualFlight = 15;
    return tank.phase == TankPhase::Active && tank.shieldedUntil <= outlook.now() + usualFlight;
}

bool hasAllyInLine(const Outlook& outlook, Point from, Direction direction) {
    const auto standsIn = [&](TankId id, int reach) {
        const Point place = outlook.world.tanks[id].position;
        return distanceAside(from, direction, place) < reach ? distanceAhead(from, direction, place) : 0;
    };
    for (TankId ally = 0; ally < outlook.seatCount(); ++ally) {
        const int distance = outlook.isAlly(ally) ? standsIn(ally, tankHitReach + unitsPerTile / 2) : 0;
        if (distance <= 0) continue;
        bool covered = look(outlook.world.terrain, from, direction, distance).clear < distance - halfTank;
        for (TankId id = 0; id < outlook.tankCount() && !covered; ++id) {
            const int nearer = outlook.isOpponent(id) ? standsIn(id, tankHitReach) : 0;
            covered = nearer > 0 && nearer < distance;
        }
        if (!covered) return true;
    }
    return false;
}

} // namespace

std::optional<Shot> findShot(const Outlook& outlook) {
    const auto costOf = [&](const Shot& shot) {
        return shot.distance + (shot.direction == outlook.self.facing ? 0 : 2 * unitsPerBlock);
    };
    std::optional<Shot> best;
    for (TankId id = 0; id < outlook.tankCount(); ++id) {
        const Tank& target = outlook.world.tanks[id];
        if (!within(outlook.talent.range, target.position, outlook.self.position)) continue;
        if (!outlook.isOpponent(id) || !canBeHurt(outlook, target)) continue;
        const auto shot = shotAt(outlook, target);
        if (shot && (!best || costOf(*shot) < costOf(*best))) best = shot;
    }
    return best;
}

bool isSafeToFire(const Outlook& outlook, Direction direction, bool settled) {
    const Tank& seen = outlook.world.tanks[outlook.seat];
    if (settled && seen.facing == direction) {
        if (endangersBase(outlook, seen.position, direction)) return false;
    } else {
        // In a turn the lane is not certain, and a stun may leave the gun pointing the old way.
        const int doubt = unitsPerTile + outlook.lag * unitsPerPixel;
        const auto isRisky = [&](Direction any) { return endangersBase(outlook, seen.position, any, doubt); };
        if (isRisky(direction) || isRisky(seen.facing) || isRisky(outlook.self.facing)) return false;
    }
    return !outlook.isCoop() || !hasAllyInLine(outlook, inLane(outlook.self.position, direction), direction);
}

} // namespace redoubt::bot
