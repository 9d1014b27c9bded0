#pragma once

#include "shared/sim/play.hpp"

#include <array>

namespace redoubt::bot {

using namespace sim;

/// What sets the skill levels apart. No bot drives faster or fires more often than a person can.
struct Talent {
    Tick shellReaction{};  ///< How long a shell flies before the bot sees it.
    Tick targetReaction{}; ///< How long a target is in its sights before the bot acts on it.
    int alertness{};       ///< The percentage of shells that it sees at all.
    int range{};           ///< How far it shoots.
    int greed{};           ///< How far it goes for a power-up.
    bool leads{};          ///< Aims where a target will be.
};

constexpr Talent talentOf(Skill skill) {
    constexpr auto talents = std::to_array<Talent>({
        {.shellReaction = 24,
         .targetReaction = 24,
         .alertness = 35,
         .range = 4 * unitsPerBlock,
         .greed = 3 * unitsPerBlock,
         .leads = false},
        {.shellReaction = 14,
         .targetReaction = 12,
         .alertness = 70,
         .range = 6 * unitsPerBlock,
         .greed = 7 * unitsPerBlock,
         .leads = true},
        {.shellReaction = 4,
         .targetReaction = 0,
         .alertness = 100,
         .range = 8 * unitsPerBlock,
         .greed = 12 * unitsPerBlock,
         .leads = true},
    });
    static_assert(talents.size() == countOf<Skill>);
    return talents[static_cast<std::size_t>(skill)];
}

/// What a bot has before it when it decides.
struct Outlook {
    const World& world;
    const Match& match;
    const Talent& talent;
    TankId seat{};
    Tank self;        ///< As it will be when the decision takes effect.
    Tick lag{};       ///< How much later than `world` that is.
    Point outOfReach; ///< The last goal to which there was no way.

    Tick now() const { return world.tick + lag; }
    TankId seatCount() const { return static_cast<TankId>(world.seats.size()); }
    TankId tankCount() const { return static_cast<TankId>(world.tanks.size()); }
    bool isCoop() const { return match.rules.mode == Mode::Coop; }

    bool isOpponent(TankId id) const {
        return id != seat && isOnField(world.tanks[id]) && areOpponents(self, world.tanks[id]);
    }

    bool isAlly(TankId id) const {
        return id != seat && isOnField(world.tanks[id]) && !areOpponents(self, world.tanks[id]);
    }

    /// Null in modes without bases.
    const Point* ownBase() const {
        const auto& bases = match.layout.bases;
        return sideOf(self.team) < bases.size() ? &bases[sideOf(self.team)].centre : nullptr;
    }
};

} // namespace redoubt::bot
