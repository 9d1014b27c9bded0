#pragma once

#include "shared/sim/pickups.hpp"
#include "shared/sim/play.hpp"
#include "shared/sim/power_ups.hpp"
#include "shared/sim/spawning.hpp"

#include <optional>

namespace redoubt::sim {

/// With neither a team nor a seat, a draw.
struct Result {
    Team team{};
    TankId seat = nobody;
};

/// A point for the killer.
void scoreKillForSeat(Play& play, TankId killer, TankId victim);

/// The leading team wins at the score limit or when time is up, and a team that is left alone wins at once.
/// A tie at the limit plays on; a tie at the end goes to the team whose players have more points.
std::optional<Result> judgeByTeamScores(Play& play, bool timeIsUp);

/// All that sets one mode apart from the others. The defaults are those of a match between two teams.
struct ModeHooks {
    int (*usualScoreLimit)(int seats) = [](int) { return 0; };
    Tick usualTimeLimit = 5 * 60 * ticksPerSecond; ///< 0: none.
    Tick respawnTicks = ticksPerSecond;
    Tick spawnShieldTicks = 2 * ticksPerSecond;

    std::optional<Point> (*chooseSpawn)(const Play&, TankId seat) = safeSpawn;
    void (*advance)(Play&) = dropPickupsByTheClock; ///< Once a tick, while the match is contested.
    void (*grant)(Play&, TankId taker, PowerUp) = grantInVersus;
    void (*scoreKill)(Play&, TankId killer, TankId victim) = scoreKillForSeat; ///< The killer is a player.
    void (*hitBase)(Play&, std::size_t side, TankId shooter) = [](Play&, std::size_t, TankId) {};
    std::optional<Result> (*judge)(Play&, bool timeIsUp) = judgeByTeamScores; ///< Nothing: play goes on.
};

extern const ModeHooks coopHooks;
extern const ModeHooks deathmatchHooks;
extern const ModeHooks teamsHooks;
extern const ModeHooks siegeHooks;
extern const ModeHooks ctfHooks;

inline const ModeHooks& hooksOf(Mode mode) {
    static constexpr std::array all{&coopHooks, &deathmatchHooks, &teamsHooks, &siegeHooks, &ctfHooks};
    static_assert(all.size() == countOf<Mode>);
    return *all[static_cast<std::size_t>(mode)];
}

} // namespace redoubt::sim
