#include "shared/sim/modes/hooks.hpp"

// Teams: Gold against Teal, a point for a kill.

namespace redoubt::sim {
namespace {

void scoreKill(Play& play, TankId killer, TankId victim) {
    scoreKillForSeat(play, killer, victim);
    addPoints(play.world.standing.teamScores[sideOf(play.world.tanks[killer].team)], 1);
}

} // namespace

constexpr ModeHooks teamsHooks{
    .usualScoreLimit = [](int seats) { return 10 + seats / 2 * 10; },
    .scoreKill = scoreKill,
};

} // namespace redoubt::sim
