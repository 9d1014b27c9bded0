#include "shared/sim/referee.hpp"

#include "shared/sim/gun.hpp"
#include "shared/sim/modes/hooks.hpp"

namespace redoubt::sim {
namespace {

constexpr Tick endingTicks = 128;

void enter(World& world, MatchPhase phase) {
    world.standing.phase = phase;
    world.standing.since = world.tick;
}

void judge(Play& play) {
    Standing& standing = play.world.standing;
    const Tick deadline = deadlineOf(standing, play.match.rules);
    const bool timeIsUp =
        (deadline != 0 && play.now() >= deadline) || play.now() >= longestMatch - endingTicks;
    const auto result = hooksOf(play.match.rules.mode).judge(play, timeIsUp);
    if (!result) return;
    standing.winningTeam = result->team;
    standing.winningSeat = result->seat;
    enter(play.world, MatchPhase::Ending);
}

void stopPlay(Play& play) {
    for (TankId id = 0; id < play.tankCount(); ++id) {
        play.world.tanks[id].moving = false;
        withdrawShells(play.world, id);
    }
    enter(play.world, MatchPhase::Over);
}

} // namespace

Tick deadlineOf(const Standing& standing, const Rules& rules) {
    if (standing.phase == MatchPhase::Countdown) return countdownTicks;
    const bool limited = standing.phase == MatchPhase::Playing && !rules.warmUp && rules.timeLimit > 0;
    return limited ? standing.since + rules.timeLimit : 0;
}

void referee(Play& play) {
    switch (play.world.standing.phase) {
    case MatchPhase::Countdown:
        if (play.now() >= countdownTicks) enter(play.world, MatchPhase::Playing);
        break;
    case MatchPhase::Playing:
        if (!play.match.rules.warmUp) judge(play);
        break;
    case MatchPhase::Ending:
        if (play.now() >= play.world.standing.since + endingTicks) stopPlay(play);
        break;
    case MatchPhase::Over: break;
    }
}

} // namespace redoubt::sim
