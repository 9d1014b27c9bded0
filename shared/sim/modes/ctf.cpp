#include "shared/sim/modes/hooks.hpp"

// Capture the flag: bring the other team's flag to your own while that stands at home.

namespace redoubt::sim {
namespace {

constexpr int flagReach = 12 * unitsPerPixel;
constexpr Tick lyingTicks = 15 * ticksPerSecond;
constexpr int capturePoints = 5;
constexpr int returnPoints = 1;

void handle(Play& play, std::size_t side, FlagPhase phase, TankId by, Point place) {
    play.world.flags[side] = {.position = place, .since = play.now(), .phase = phase, .carrier = by};
}

void sendHome(Play& play, std::size_t side, FlagPhase how, TankId by) {
    handle(play, side, how, by, play.match.layout.flags[side].centre);
}

TankId toucher(const Play& play, Point place, std::size_t ofSide) {
    for (const TankId id : play.hulls.around(place)) {
        const Tank& tank = play.world.tanks[id];
        if (tank.phase != TankPhase::Active || sideOf(tank.team) != ofSide) continue;
        if (within(flagReach, tank.position, place)) return id;
    }
    return nobody;
}

void followCarrier(Play& play, std::size_t side) {
    const TankId carrier = play.world.flags[side].carrier;
    if (!play.isPlayer(carrier)) return sendHome(play, side, FlagPhase::Returned, nobody);

    const Tank& tank = play.world.tanks[carrier];
    if (tank.phase != TankPhase::Active)
        return handle(play, side, FlagPhase::Dropped, carrier, tank.position);

    const Flag& own = play.world.flags[1 - side];
    if (!isAtHome(own) || !within(flagReach, tank.position, own.position)) return;
    sendHome(play, side, FlagPhase::Captured, carrier);
    addPoints(play.world.standing.teamScores[1 - side], 1);
    addPoints(play.world.seats[carrier].score, capturePoints);
}

void awaitTouch(Play& play, std::size_t side) {
    const Flag& flag = play.world.flags[side];
    if (const TankId thief = toucher(play, flag.position, 1 - side); thief != nobody) {
        return handle(play, side, FlagPhase::Carried, thief, flag.position);
    }
    if (isAtHome(flag)) return;
    const TankId keeper = toucher(play, flag.position, side);
    if (keeper != nobody) addPoints(play.world.seats[keeper].score, returnPoints);
    if (keeper != nobody || play.now() >= flag.since + lyingTicks)
        sendHome(play, side, FlagPhase::Returned, keeper);
}

void advance(Play& play) {
    dropPickupsByTheClock(play);
    for (std::size_t side = 0; side < play.world.flags.size(); ++side) {
        if (play.world.flags[side].phase == FlagPhase::Carried) {
            followCarrier(play, side);
        } else {
            awaitTouch(play, side);
        }
    }
}

} // namespace

constexpr ModeHooks ctfHooks{
    .usualScoreLimit = [](int seats) { return seats <= 32 ? 3 : 2; },
    .usualTimeLimit = 8 * 60 * ticksPerSecond,
    .respawnTicks = 3 * ticksPerSecond,
    .advance = advance,
};

} // namespace redoubt::sim
