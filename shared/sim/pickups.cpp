#include "shared/sim/pickups.hpp"

#include "shared/sim/modes/hooks.hpp"
#include "shared/sim/movement.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace redoubt::sim {
namespace {

constexpr int pickupReach = 12 * unitsPerPixel;
constexpr Tick lyingTicks = 30 * ticksPerSecond;
constexpr Tick ticksPerSlot = 30 * ticksPerSecond;

constexpr std::array powerUpOdds{PowerUp::Star,  PowerUp::Star,   PowerUp::Star,   PowerUp::Mine,
                                 PowerUp::Clock, PowerUp::Helmet, PowerUp::Shovel, PowerUp::Life};
static_assert(std::ranges::max(powerUpOdds) == allOf<PowerUp>().back(),
              "a new power-up needs a name and odds");

/// Free ground a block or more from the edge.
std::optional<Point> openPlace(const Play& play, Dice& dice) {
    constexpr int attempts = 64;
    const Terrain& terrain = play.world.terrain;
    const auto tile = [&](int tiles) {
        const int margin = tiles >= 4 * tilesPerBlock ? tilesPerBlock : 0;
        return dice.between(margin, tiles - tilesPerBlock - margin);
    };
    for (int attempt = 0; attempt < attempts; ++attempt) {
        const Point centre = blockCentre({tile(terrain.columns()), tile(terrain.rows())});
        if (isGroundClear(terrain, play.match.layout, centre) && !isOccupied(play, centre)) return centre;
    }
    return std::nullopt;
}

void collect(Play& play, Pickup& pickup) {
    for (const TankId id : play.hulls.around(pickup.position)) {
        const Tank& tank = play.world.tanks[id];
        if (!play.isPlayer(id) || tank.phase != TankPhase::Active) continue;
        if (!within(pickupReach, tank.position, pickup.position)) continue;
        pickup.phase = PickupPhase::Taken;
        pickup.since = play.now();
        pickup.taker = id;
        hooksOf(play.match.rules.mode).grant(play, id, pickup.kind);
        return;
    }
}

} // namespace

int pickupSlots(const Rules& rules) {
    return 2 + rules.seats / 12;
}

void dropPickup(Play& play, int cause) {
    Dice dice = play.dice(cause, Purpose::Pickup);
    const PowerUp kind = powerUpOdds[dice.below(powerUpOdds.size())];
    const auto place = openPlace(play, dice);
    if (!place) return;
    const auto slot = std::ranges::min_element(play.world.pickups, {}, [](const Pickup& pickup) {
        return std::pair{pickup.phase == PickupPhase::Lying, pickup.since};
    });
    *slot = {.position = *place, .since = play.now(), .phase = PickupPhase::Lying, .kind = kind};
}

void dropPickupsByTheClock(Play& play) {
    if (play.now() % (ticksPerSlot / pickupSlots(play.match.rules)) == 0) dropPickup(play, nobody);
}

void collectPickups(Play& play) {
    for (Pickup& pickup : play.world.pickups) {
        if (pickup.phase != PickupPhase::Lying) continue;
        if (play.now() >= pickup.since + lyingTicks) {
            pickup.phase = PickupPhase::Absent;
        } else {
            collect(play, pickup);
        }
    }
}

} // namespace redoubt::sim
