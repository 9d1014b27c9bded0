#pragma once

#include "shared/match.hpp"
#include "shared/random.hpp"
#include "shared/sim/figures.hpp"
#include "shared/sim/proximity.hpp"
#include "shared/sim/space.hpp"
#include "shared/world.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>

namespace redoubt::sim {

/// What a random number is for. Each purpose has its own, so that one wrong guess spoils no other.
enum class Purpose : std::uint8_t { Roster, Behaviour, Steering, Trigger, Dodge, Spawn, Pickup };

constexpr Dice diceFor(std::uint64_t seed, Tick tick, int entity, Purpose purpose) {
    return Dice{seed * 0x9e3779b97f4a7c15ULL ^ static_cast<std::uint64_t>(tick) << 24U ^
                static_cast<std::uint64_t>(entity) << 8U ^ static_cast<std::uint64_t>(purpose)};
}

inline Point middleOf(const Terrain& terrain) {
    return {terrain.size().x / 2, terrain.size().y / 2};
}

/// A sparkle holds its place, a wreck does not.
constexpr bool isOnField(const Tank& tank) {
    return tank.phase == TankPhase::Spawning || tank.phase == TankPhase::Active;
}

constexpr bool isPresent(const Seat& seat) {
    return seat.occupant == Occupant::Person || seat.occupant == Occupant::Bot;
}

/// For two different tanks.
constexpr bool areOpponents(const Tank& one, const Tank& other) {
    return one.team == Team::None || one.team != other.team;
}

/// An index into team scores, bases and flags.
constexpr std::size_t sideOf(Team team) {
    return team == Team::Teal ? 1 : 0;
}

constexpr bool isAtHome(const Flag& flag) {
    return flag.phase != FlagPhase::Carried && flag.phase != FlagPhase::Dropped;
}

inline TankId carrierOf(const Flag& flag, const World& world) {
    return flag.phase == FlagPhase::Carried && flag.carrier < world.tanks.size() ? flag.carrier : nobody;
}

inline Point placeOf(const Flag& flag, const World& world) {
    const TankId carrier = carrierOf(flag, world);
    return carrier == nobody ? flag.position : world.tanks[carrier].position;
}

constexpr void addPoints(std::int32_t& score, int points) {
    score = std::min(score, maxScore - points) + points;
}

template <class Counter>
constexpr void countUp(Counter& counter) {
    if (counter < std::numeric_limits<Counter>::max()) ++counter;
}

/// One step in the making: what every rule is handed.
struct Play {
    World& world;
    const Match& match;
    Proximity hulls; ///< The tanks on the field, with room for their move in this step.

    Tick now() const { return world.tick; }
    TankId seatCount() const { return static_cast<TankId>(world.seats.size()); }
    TankId tankCount() const { return static_cast<TankId>(world.tanks.size()); }
    bool isPlayer(TankId id) const { return id < seatCount(); }
    bool isCoop() const { return match.rules.mode == Mode::Coop; }

    /// Before the start and once the result is settled, nothing is harmed and nothing scored.
    bool isContested() const { return world.standing.phase == MatchPhase::Playing; }

    Dice dice(int entity, Purpose purpose) const { return diceFor(match.rules.seed, now(), entity, purpose); }

    void addHull(TankId id) {
        constexpr int longestMove = unitsPerTile; // Being put into a lane.
        hulls.add(id, world.tanks[id].position, unitsPerBlock + longestMove);
    }
};

} // namespace redoubt::sim
