#include "shared/match.hpp"

#include "shared/sim/modes/hooks.hpp"
#include "shared/sim/waves.hpp"

#include <algorithm>
#include <utility>

namespace redoubt {
namespace {

Rules completed(Rules rules) {
    const sim::ModeHooks& hooks = sim::hooksOf(rules.mode);
    rules.seats = std::clamp(rules.seats, 1, maxSeatsFor(rules.mode));
    rules.stage = std::clamp(rules.stage, 1, maxStage);
    rules.scoreLimit =
        rules.scoreLimit > 0 ? std::min(rules.scoreLimit, maxScoreLimit) : hooks.usualScoreLimit(rules.seats);
    rules.timeLimit = rules.timeLimit > 0 ? std::min(rules.timeLimit, longestMatch) : hooks.usualTimeLimit;
    return rules;
}

} // namespace

Match::Match(Level playedOn, const Rules& playedBy)
    : level(std::move(playedOn)), rules(completed(playedBy)), layout(layOut(level, rules.mode, rules.seats)) {
    if (rules.mode == Mode::Coop) roster = sim::rosterOf(level, rules);
}

World startWorld(const Match& match) {
    const Rules& rules = match.rules;
    const int enemySlots = rules.mode == Mode::Coop ? sim::enemiesAtOnce(rules.difficulty, rules.seats) : 0;

    World world;
    world.standing.phase = rules.warmUp ? MatchPhase::Playing : MatchPhase::Countdown;
    world.terrain = match.layout.terrain;
    world.seats.resize(rules.seats);
    world.tanks.resize(rules.seats + enemySlots);
    world.shells.resize(world.tanks.size() * shellsPerTank);
    world.pickups.resize(sim::pickupSlots(rules));
    world.bases.assign(match.layout.bases.size(), {.health = sim::fullBaseHealth(rules)});
    for (const Place& flag : match.layout.flags) world.flags.push_back({.position = flag.centre});
    return world;
}

} // namespace redoubt
