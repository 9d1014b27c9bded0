#pragma once

#include "shared/match.hpp"
#include "shared/world.hpp"

#include <array>
#include <string>
#include <vector>

// What there is to draw, with every rule already applied. Matches and replays both show a Scene.
// Explosions and sounds are not part of it: they follow from events.

namespace redoubt {

/// In pixels from the field's top left corner.
struct Spot {
    float x{};
    float y{};

    bool operator==(const Spot&) const = default;
};

constexpr Spot spotOf(Point point) {
    return {static_cast<float>(point.x) / unitsPerPixel, static_cast<float>(point.y) / unitsPerPixel};
}

struct SceneTank {
    TankId id{};
    Spot centre;
    Direction facing{};
    TankKind kind{};
    Team team{};
    int stars{};
    int health{};
    bool spawning{}; ///< Still a sparkle.
    bool moving{};
    bool shielded{};
    bool stunned{}; ///< Also frozen by a clock.
    bool flashing{};

    bool operator==(const SceneTank&) const = default;
};

struct SceneShell {
    int id{};
    Spot centre;
    Direction direction{};
    ShellPower power{};

    bool operator==(const SceneShell&) const = default;
};

struct ScenePickup {
    Spot centre;
    PowerUp kind{};

    bool operator==(const ScenePickup&) const = default;
};

struct SceneBase {
    Spot centre;
    Team team{};
    int health{};
    int fullHealth{};

    bool operator==(const SceneBase&) const = default;
};

struct SceneFlag {
    Spot centre;
    Spot home;
    Team team{};
    TankId carrier = nobody;

    bool operator==(const SceneFlag&) const = default;
};

/// A line of the scoreboard, for a seat that is taken.
struct ScenePlayer {
    TankId seat{};
    std::string name;
    Occupant occupant{};
    Team team{};
    int score{};
    int kills{};
    int deaths{};
    int lives{};
    int stars{};
    std::array<int, countOf<TankKind> - 1> tally{}; ///< Enemies destroyed, from Basic to Boss.

    bool operator==(const ScenePlayer&) const = default;
};

struct SceneStatus {
    Mode mode{};
    std::string levelName;
    int stage{};
    bool warmUp{};
    MatchPhase phase{};
    Tick phaseSince{};
    Tick phaseEnds{}; ///< The end of the countdown or of the time limit; 0 if there is none.
    int scoreLimit{};
    int enemiesLeft{}; ///< Yet to enter.
    std::array<int, 2> teamScores{};
    Team winningTeam{};
    TankId winningSeat = nobody;

    bool operator==(const SceneStatus&) const = default;
};

struct Scene {
    Tick tick{};
    SceneStatus status;
    Terrain terrain;
    std::vector<SceneTank> tanks;   ///< Those on the field, by rising id.
    std::vector<SceneShell> shells; ///< Those in flight, by rising id.
    std::vector<ScenePickup> pickups;
    std::vector<SceneBase> bases;
    std::vector<SceneFlag> flags;
    std::vector<ScenePlayer> players; ///< By rising seat.

    bool operator==(const Scene&) const = default;
};

/// `names` has one for each seat, or is empty.
Scene sceneOf(const World& world, const Match& match, std::span<const std::string> names = {});

/// `current`, with what moves put back to `share` (0 to 1) of its way from `previous`.
/// What has only just appeared, or has jumped further than a block, stays where `current` has it.
Scene blend(const Scene& previous, Scene current, float share);

} // namespace redoubt
