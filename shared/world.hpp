#pragma once

#include "shared/input.hpp"
#include "shared/kinds.hpp"
#include "shared/terrain.hpp"

#include <array>
#include <cstdint>
#include <vector>

// Everything that changes in a match. Three habits keep it cheap to send:
//  - A timer is the tick at which something began or will end, and is left as it is once it has passed.
//  - What a player should notice leaves a trace with its tick, from which events.hpp derives the events.
//  - No struct has padding, so the bytes can be hashed. protocol/wire/world_fields.hpp lists every field.

namespace redoubt {

/// An index into World::tanks. Below the number of seats it is also that player's seat.
using TankId = std::uint8_t;
inline constexpr TankId nobody = 255;

inline constexpr int shellsPerTank = 3;
inline constexpr int maxStars = 4;

enum class TankPhase : std::uint8_t { Absent, Spawning, Active, Wrecked };
enum class Behaviour : std::uint8_t { Roam, Patrol, Chase, Escape, AttackBase };

struct Tank {
    Point position; ///< Of its centre.
    Tick since{};   ///< When `phase` began.
    Tick shieldedUntil{};
    Tick stunnedUntil{};
    Input input; ///< A player's last input, which prediction repeats. Neutral for an enemy.
    Direction facing{};
    bool moving{}; ///< It drove ahead at full speed in the last step.
    TankPhase phase{};
    TankKind kind{};
    Behaviour behaviour{};
    Team team{};
    std::uint8_t stars{};
    std::uint8_t health{};
    bool flashing{}; ///< Drops a power-up when it is hit.
    TankId killer = nobody;

    bool operator==(const Tank&) const = default;
};

/// Flying, or what ended the flight. A spent shell stays where it ended until its slot is fired again.
enum class ShellPhase : std::uint8_t { Unused, Flying, HitBrick, HitWall, HitTank, HitShield, Cancelled };
enum class ShellPower : std::uint8_t { Slow, Fast, BreaksConcrete, ClearsForest };

struct Shell {
    Point position;
    Tick since{}; ///< When `phase` began.
    ShellPhase phase{};
    Direction direction{};
    ShellPower power{};
    TankId victim = nobody; ///< With HitTank and HitShield.

    bool operator==(const Shell&) const = default;
};

/// Away: the seat and its score are kept for a player who lost the connection, and the tank is off the field.
enum class Occupant : std::uint8_t { Nobody, Person, Bot, Away };

struct Seat {
    std::int32_t score{};
    std::uint16_t kills{};
    std::uint16_t deaths{};
    std::array<std::uint8_t, countOf<TankKind> - 1> tally{}; ///< Enemies destroyed, from Basic to Boss.
    Occupant occupant{};
    Team team{};
    std::uint8_t lives{}; ///< Counting the one in play.

    bool operator==(const Seat&) const = default;
};

enum class PickupPhase : std::uint8_t { Absent, Lying, Taken };

struct Pickup {
    Point position;
    Tick since{};
    PickupPhase phase{};
    PowerUp kind{};
    TankId taker = nobody;
    std::uint8_t reserved{};

    bool operator==(const Pickup&) const = default;
};

struct Base {
    Tick fortifiedUntil{};
    Tick hitAt{};
    std::int32_t health{}; ///< 0: destroyed, at `hitAt`.

    bool operator==(const Base&) const = default;
};

/// Captured and Returned both mean that it stands at home again.
enum class FlagPhase : std::uint8_t { Home, Carried, Dropped, Returned, Captured };

struct Flag {
    Point position; ///< Where it stands or lies. A carried flag is wherever its carrier is.
    Tick since{};
    FlagPhase phase{};
    TankId carrier = nobody; ///< Or who last dropped, returned or captured it.
    std::uint16_t reserved{};

    bool operator==(const Flag&) const = default;
};

/// Ending: the result is settled and play runs on for a moment. Over: nothing moves any more.
enum class MatchPhase : std::uint8_t { Countdown, Playing, Ending, Over };

struct Standing {
    Tick since{}; ///< When `phase` began.
    Tick enemiesFrozenUntil{};
    Tick nextEnemyAt{};
    std::array<std::int32_t, 2> teamScores{}; ///< Gold's, Teal's.
    MatchPhase phase{};
    Team winningTeam{};          ///< In co-op Gold is victory and Teal defeat. None: a draw, or no teams.
    TankId winningSeat = nobody; ///< In deathmatch.
    std::uint8_t enemiesEntered{};

    bool operator==(const Standing&) const = default;
};

/// A plain value. Its vectors get their sizes in startWorld() and keep them.
struct World {
    Tick tick{};
    Standing standing;
    Terrain terrain;
    std::vector<Seat> seats;
    std::vector<Tank> tanks;   ///< One for each seat, then the enemies' slots.
    std::vector<Shell> shells; ///< `shellsPerTank` for each tank, in the order of the tanks.
    std::vector<Pickup> pickups;
    std::vector<Base> bases; ///< As in the layout.
    std::vector<Flag> flags; ///< As in the layout.

    bool operator==(const World&) const = default;
};

constexpr TankId ownerOfShell(std::size_t shell) {
    return static_cast<TankId>(shell / shellsPerTank);
}

/// The same on every little-endian machine.
std::uint64_t hashOf(const World& world);

} // namespace redoubt
