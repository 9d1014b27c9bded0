#include "shared/sim/damage.hpp"
#include "shared/sim/modes/hooks.hpp"

// Siege: each team has a base, which stands as many hits as the score limit says.

namespace redoubt::sim {
namespace {

constexpr int hitPoints = 3;

/// After a hit a base takes no other for so long, which gives its team time to answer.
constexpr Tick respiteTicks = 2 * ticksPerSecond;

void hitBase(Play& play, std::size_t side, TankId shooter) {
    Base& base = play.world.bases[side];
    const std::size_t attackers = sideOf(play.world.tanks[shooter].team);
    if (attackers == side || play.now() < base.hitAt + respiteTicks) return;
    damageBase(base, play.now());
    addPoints(play.world.standing.teamScores[attackers], 1);
    addPoints(play.world.seats[shooter].score, hitPoints);
}

/// Two bases that fall in the same tick leave nothing to play on for.
std::optional<Result> judge(Play& play, bool timeIsUp) {
    return judgeByTeamScores(play, timeIsUp || std::ranges::any_of(play.world.bases, isDestroyed));
}

} // namespace

constexpr ModeHooks siegeHooks{
    .usualScoreLimit = [](int seats) { return seats <= 32 ? 15 : 10; },
    .usualTimeLimit = 8 * 60 * ticksPerSecond,
    .respawnTicks = 3 * ticksPerSecond,
    .hitBase = hitBase,
    .judge = judge,
};

} // namespace redoubt::sim
