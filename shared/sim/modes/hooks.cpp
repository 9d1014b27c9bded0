#include "shared/sim/modes/hooks.hpp"

namespace redoubt::sim {
namespace {

std::int64_t goldsLeadInPoints(const World& world) {
    std::int64_t lead = 0;
    for (const Seat& seat : world.seats)
        lead += std::int64_t{seat.score} * (seat.team == Team::Teal ? -1 : 1);
    return lead;
}

} // namespace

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
    const std::int64_t lead = gold != teal ? std::int64_t{gold} - teal : goldsLeadInPoints(play.world);
    if (lead == 0) return Result{};
    return Result{.team = lead > 0 ? Team::Gold : Team::Teal};
}

} // namespace redoubt::sim
