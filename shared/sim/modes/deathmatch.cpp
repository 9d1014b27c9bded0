#include "shared/sim/modes/hooks.hpp"

// Deathmatch: everybody against everybody, a point for a kill.

namespace redoubt::sim {
namespace {

std::optional<Result> judge(Play& play, bool timeIsUp) {
    int players = 0;
    int bestScore = -1;
    TankId leader = nobody;
    for (TankId id = 0; id < play.seatCount(); ++id) {
        const Seat& seat = play.world.seats[id];
        if (seat.occupant == Occupant::Nobody) continue;
        ++players;
        if (seat.score >= bestScore) leader = seat.score > bestScore ? id : nobody;
        bestScore = std::max(bestScore, seat.score);
    }
    const bool decided = leader != nobody && bestScore >= play.match.rules.scoreLimit;
    if (!decided && !timeIsUp && players > 1) return std::nullopt;
    return Result{.seat = leader};
}

} // namespace

constexpr ModeHooks deathmatchHooks{
    .usualScoreLimit = [](int seats) { return seats <= 2 ? 10 : std::min(20 + seats / 16 * 10, 40); },
    .judge = judge,
};

} // namespace redoubt::sim
