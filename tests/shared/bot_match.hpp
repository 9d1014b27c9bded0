#pragma once

#include "shared/driver/driver.hpp"
#include "shared/sim/step.hpp"

#include <algorithm>
#include <deque>
#include <utility>
#include <vector>

namespace redoubt {

/// A match in which bots take the first seats, Gold and Teal by turns. Their keys act `lag` ticks late.
struct BotMatch {
    BotMatch(Level level, const Rules& rules, const std::vector<Skill>& skills, Tick lag = 0)
        : match(std::move(level), rules), world(startWorld(match)), inputs(skills.size()),
          underWay(lag, inputs) {
        std::vector<SeatChange> joins;
        for (const Skill skill : skills) {
            const auto seat = static_cast<TankId>(drivers.size());
            drivers.emplace_back(seat, skill, rules.seed);
            joins.push_back({.seat = seat,
                             .occupant = Occupant::Bot,
                             .team = seat % 2 == 0 ? Team::Gold : Team::Teal,
                             .newcomer = true});
        }
        step(world, match, inputs, joins);
    }

    /// The side that won, where seats of even number count as Gold.
    Team winner() const {
        const TankId seat = world.standing.winningSeat;
        if (seat == nobody) return world.standing.winningTeam;
        return seat % 2 == 0 ? Team::Gold : Team::Teal;
    }

    bool reachedScoreLimit() const {
        const TankId seat = world.standing.winningSeat;
        const int score =
            seat == nobody ? std::ranges::max(world.standing.teamScores) : world.seats[seat].score;
        return isSettled() && score >= match.rules.scoreLimit;
    }

    bool isSettled() const { return world.standing.phase >= MatchPhase::Ending; }

    void decide() {
        for (std::size_t seat = 0; seat < drivers.size(); ++seat)
            inputs[seat] = drivers[seat].drive(world, match);
    }

    void advance() {
        underWay.push_back(inputs);
        step(world, match, underWay.front());
        underWay.pop_front();
    }

    void playTick() {
        decide();
        advance();
    }

    /// Stops as soon as the result is settled.
    void play(Tick atMost = 15 * 60 * ticksPerSecond) {
        for (Tick tick = 0; tick < atMost && !isSettled(); ++tick) playTick();
    }

    Match match;
    World world;
    std::vector<Driver> drivers;
    std::vector<Input> inputs;
    std::deque<std::vector<Input>> underWay;
};

} // namespace redoubt
