#pragma once

#include "shared/events.hpp"
#include "shared/scene.hpp"
#include "shared/sim/step.hpp"

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace redoubt {

using Rows = std::vector<std::string_view>;

inline constexpr Input driveUp{Steering::Up};
inline constexpr Input driveRight{Steering::Right};
inline constexpr Input driveDown{Steering::Down};
inline constexpr Input driveLeft{Steering::Left};
inline constexpr Input holdFire{.fire = true};

/// A drawn level just after its countdown. Every seat is taken, Gold and Teal by turns; the players stand
/// unshielded on their spawns in reading order and face right. In co-op no enemy enters by itself, those
/// that are put in stay frozen, and a base that is not drawn is sealed off below the drawing.
struct Scenario {
    explicit Scenario(const Rows& rows, const Rules& rules = {.seats = 1});

    Tank& tank(int id = 0) { return world.tanks[id]; }
    Seat& seat(int id = 0) { return world.seats[id]; }
    Standing& standing() { return world.standing; }

    /// On the enemy entry with that number.
    Tank& putEnemy(TankKind kind, int entry = 0);
    void thawEnemies() { world.standing.enemiesFrozenUntil = 0; }
    void openEntries() { world.standing.nextEnemyAt = 0; }

    /// Lays a power-up under the player, and runs the tick in which it is taken.
    void give(PowerUp kind, int id = 0);

    void change(const SeatChange& change);

    /// The first seats hold these inputs and the others none.
    void run(Tick ticks, std::initializer_list<Input> inputs = {});

    /// Fires one shell and waits for its end.
    void shoot(int id = 0);

    /// Runs until the condition holds, and says how many ticks that took; -1 if it never did.
    template <class Condition>
    Tick runUntil(Condition holds, std::initializer_list<Input> inputs = {}) {
        for (Tick ticks = 0; ticks < 10 * 60 * ticksPerSecond; ++ticks) {
            if (holds()) return ticks;
            run(1, inputs);
        }
        return -1;
    }

    int count(EventKind kind) const;
    const Event& last(EventKind kind) const;
    int shellsInFlight() const;
    Scene scene() const { return sceneOf(world, match); }

    /// A row of tiles in the level legend, with `+` for brick that has lost pieces.
    std::string row(int index) const;

    Match match;
    World world;
    std::vector<Event> events;

private:
    void advance(std::span<const Input> inputs, std::span<const SeatChange> changes = {});
};

} // namespace redoubt
