#pragma once

#include "shared/match.hpp"

#include <array>
#include <cstdint>

// The figures that more than one rule depends on. docs/rules.md explains them to players.

namespace redoubt::sim {

inline constexpr Tick countdownTicks = 90;
inline constexpr int maxScore = 9'999'999;

/// A shell hits a tank whose centre is nearer than this on both axes.
inline constexpr int tankHitReach = 10 * unitsPerPixel;

/// The same for a base: from the moment that the shell touches its square.
inline constexpr int baseHitReach = unitsPerTile + 1;

struct KindFigures {
    int speed{}; ///< Units a tick.
    int health{};
    int points{};
    int shells{}; ///< In flight at once.
    ShellPower power{};
};

constexpr KindFigures figuresOf(TankKind kind) {
    constexpr auto figures = std::to_array<KindFigures>({
        {.speed = 3, .health = 1, .points = 0, .shells = 1, .power = ShellPower::Slow},    // Player
        {.speed = 2, .health = 1, .points = 100, .shells = 1, .power = ShellPower::Slow},  // Basic
        {.speed = 4, .health = 1, .points = 200, .shells = 1, .power = ShellPower::Slow},  // Fast
        {.speed = 2, .health = 1, .points = 300, .shells = 1, .power = ShellPower::Fast},  // Power
        {.speed = 2, .health = 4, .points = 400, .shells = 1, .power = ShellPower::Slow},  // Armour
        {.speed = 4, .health = 8, .points = 2000, .shells = 2, .power = ShellPower::Fast}, // Boss
    });
    static_assert(figures.size() == countOf<TankKind>);
    return figures[static_cast<std::size_t>(kind)];
}

struct DifficultyFigures {
    std::uint8_t lives{};
    int baseHealth{};
    int extraEnemies{}; ///< On the field at once.
    Tick extraEntryGap{};
    int ticksPerShot{}; ///< The mean wait of an enemy whose gun is loaded.
    int extraDrive{};   ///< Added to the enemies' wish to attack the base.
};

constexpr DifficultyFigures figuresOf(Difficulty difficulty) {
    constexpr auto figures = std::to_array<DifficultyFigures>({
        {.lives = 5,
         .baseHealth = 3,
         .extraEnemies = -1,
         .extraEntryGap = 40,
         .ticksPerShot = 56,
         .extraDrive = -10},
        {.lives = 3,
         .baseHealth = 1,
         .extraEnemies = 0,
         .extraEntryGap = 0,
         .ticksPerShot = 32,
         .extraDrive = 0},
        {.lives = 3,
         .baseHealth = 1,
         .extraEnemies = 2,
         .extraEntryGap = -40,
         .ticksPerShot = 20,
         .extraDrive = 20},
    });
    static_assert(figures.size() == countOf<Difficulty>);
    return figures[static_cast<std::size_t>(difficulty)];
}

constexpr int fullBaseHealth(const Rules& rules) {
    return rules.mode == Mode::Coop ? figuresOf(rules.difficulty).baseHealth : rules.scoreLimit;
}

} // namespace redoubt::sim
