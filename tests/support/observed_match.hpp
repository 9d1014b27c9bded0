#pragma once

#include "levels/catalog.hpp"
#include "protocol/match_observer.hpp"
#include "protocol/replay/frames.hpp"
#include "shared/driver/driver.hpp"

#include <string>
#include <vector>

namespace redoubt {

/// Bots in every seat, with what a room would tell an observer of each tick.
struct ObservedMatch {
    explicit ObservedMatch(const Rules& rules, int round = 0)
        : match(usualLevel(rules.mode, rules.seats, round, rules.seed), rules), world(startWorld(match)),
          inputs(rules.seats) {
        const std::vector<std::string> someNames{"Ann", "坦克大战", "Zoë", "Wolfgang Amadeus"};
        for (int seat = 0; seat < rules.seats; ++seat) {
            drivers.emplace_back(seat, Skill::Normal, rules.seed);
            names.push_back(someNames[seat % someNames.size()]);
        }
    }

    bool isOver() const { return world.standing.phase == MatchPhase::Over; }
    TickRecord record() const { return {world, names, inputs, changes}; }

    ReplayFrame tick() {
        changes.clear();
        for (int seat = 0; seat < match.rules.seats; ++seat) {
            inputs[seat] = drivers[seat].drive(world, match);
            if (world.tick == 0)
                changes.push_back({static_cast<TankId>(seat), Occupant::Bot,
                                   seat % 2 == 0 ? Team::Gold : Team::Teal, true});
        }
        const World before = world;
        step(world, match, inputs, changes);
        ReplayFrame frame{sceneOf(world, match, names)};
        appendEvents(before, world, match, frame.events);
        return frame;
    }

    /// Returns what a replay of it should show.
    std::vector<ReplayFrame> play(MatchObserver& observer, Tick atMost) {
        std::vector<ReplayFrame> frames;
        observer.matchBegan(match);
        while (world.tick < atMost && !isOver()) {
            frames.push_back(tick());
            observer.ticked(record());
        }
        return frames;
    }

    Match match;
    World world;
    std::vector<Input> inputs;
    std::vector<SeatChange> changes;
    std::vector<Driver> drivers;
    std::vector<std::string> names;
};

} // namespace redoubt
