#include "shared/sim/modes/hooks.hpp"

namespace redoubt::sim {

void scoreKillForSeat(Play& play, TankId killer, TankId /*victim*/) {
    addPoints(play.world.seats[killer].score, 1);
}

std::optional<Result> judgeByTeamScores(Play& play, bool timeIsUp) {
    const auto hasPlayers = [&](Team team) {
        return std::ranges::any_of(play.world.seats, [&](const Seat& seat) { return seat.team == team; });
    };
    if (!hasPlayers(Team::Gold)) return Result{.team = hasPlayers(Team::Teal) ? Team::Teal : Team::None};
    if (!hasPlayers(Team::Teal)) return Result{.team = Team::Gold};

    const auto [gold, teal] = play.world.standing.teamScores;
    const bool decided = gold != teal && std::max(gold, teal) >= play.match.rules.scoreLimit;
    if (!decided && !timeIsUp) return std::nullopt;
    if (gold == teal) return Result{};
    return Result{.team = gold > teal ? Team::Gold : Team::Teal};
}

} // namespace redoubt::sim
