#include "shared/scene.hpp"

#include "shared/sim/home_wall.hpp"
#include "shared/sim/referee.hpp"
#include "shared/sim/waves.hpp"

#include <algorithm>
#include <cmath>

namespace redoubt {
namespace {

SceneStatus statusOf(const World& world, const Match& match) {
    const Standing& standing = world.standing;
    return {.mode = match.rules.mode,
            .levelName = match.level.name,
            .stage = match.rules.stage,
            .warmUp = match.rules.warmUp,
            .phase = standing.phase,
            .phaseSince = standing.since,
            .phaseEnds = sim::deadlineOf(standing, match.rules),
            .scoreLimit = match.rules.scoreLimit,
            .enemiesLeft = sim::enemiesYetToEnter(world, match),
            .teamScores = standing.teamScores,
            .winningTeam = standing.winningTeam,
            .winningSeat = standing.winningSeat < world.seats.size() ? standing.winningSeat : nobody};
}

SceneTank shownTank(const World& world, TankId id) {
    const Tank& tank = world.tanks[id];
    const bool active = tank.phase == TankPhase::Active;
    const Tick heldUntil = id < world.seats.size() ? tank.stunnedUntil : world.standing.enemiesFrozenUntil;
    return {.id = id,
            .centre = spotOf(tank.position),
            .facing = tank.facing,
            .kind = tank.kind,
            .team = tank.team,
            .stars = std::min<int>(tank.stars, maxStars),
            .health = tank.health,
            .spawning = !active,
            .moving = tank.moving,
            .shielded = active && world.tick < tank.shieldedUntil,
            .stunned = active && world.tick < heldUntil,
            .flashing = tank.flashing};
}

ScenePlayer shownPlayer(const World& world, TankId id, std::span<const std::string> names) {
    const Seat& seat = world.seats[id];
    ScenePlayer player{.seat = id,
                       .name = id < names.size() ? names[id] : std::string{},
                       .occupant = seat.occupant,
                       .team = seat.team,
                       .score = seat.score,
                       .kills = seat.kills,
                       .deaths = seat.deaths,
                       .lives = seat.lives,
                       .stars = std::min<int>(world.tanks[id].stars, maxStars)};
    std::ranges::copy(seat.tally, player.tally.begin());
    return player;
}

void addTanksAndShells(Scene& scene, const World& world) {
    scene.tanks.reserve(world.tanks.size());
    for (std::size_t id = 0; id < world.tanks.size(); ++id) {
        if (sim::isOnField(world.tanks[id])) scene.tanks.push_back(shownTank(world, static_cast<TankId>(id)));
    }
    scene.shells.reserve(world.tanks.size());
    for (std::size_t id = 0; id < world.shells.size(); ++id) {
        const Shell& shell = world.shells[id];
        if (shell.phase != ShellPhase::Flying) continue;
        scene.shells.push_back({static_cast<int>(id), spotOf(shell.position), shell.direction, shell.power});
    }
}

void addObjectives(Scene& scene, const World& world, const Match& match) {
    for (const Pickup& pickup : world.pickups) {
        if (pickup.phase == PickupPhase::Lying)
            scene.pickups.push_back({spotOf(pickup.position), pickup.kind});
    }
    const int fullHealth = sim::fullBaseHealth(match.rules);
    for (std::size_t side = 0; side < world.bases.size(); ++side) {
        const Place& place = match.layout.bases[side];
        const int health = std::clamp(world.bases[side].health, 0, fullHealth);
        scene.bases.push_back({spotOf(place.centre), place.team, health, fullHealth});
    }
    for (std::size_t side = 0; side < world.flags.size(); ++side) {
        const Flag& flag = world.flags[side];
        const Place& home = match.layout.flags[side];
        scene.flags.push_back(
            {spotOf(sim::placeOf(flag, world)), spotOf(home.centre), home.team, sim::carrierOf(flag, world)});
    }
}

Spot between(Spot from, Spot to, float share) {
    constexpr float block = static_cast<float>(unitsPerBlock) / unitsPerPixel;
    if (std::abs(to.x - from.x) > block || std::abs(to.y - from.y) > block) return to;
    return {std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)};
}

template <class Item>
void blendById(const std::vector<Item>& previous, std::vector<Item>& current, float share) {
    for (Item& item : current) {
        const auto earlier = std::ranges::lower_bound(previous, item.id, {}, &Item::id);
        if (earlier != previous.end() && earlier->id == item.id) {
            item.centre = between(earlier->centre, item.centre, share);
        }
    }
}

} // namespace

Scene sceneOf(const World& world, const Match& match, std::span<const std::string> names) {
    Scene scene{.tick = world.tick, .status = statusOf(world, match), .terrain = world.terrain};
    sim::blinkFortifications(scene.terrain, world, match.layout);
    addTanksAndShells(scene, world);
    addObjectives(scene, world, match);
    scene.players.reserve(world.seats.size());
    for (std::size_t id = 0; id < world.seats.size(); ++id) {
        if (world.seats[id].occupant == Occupant::Nobody) continue;
        scene.players.push_back(shownPlayer(world, static_cast<TankId>(id), names));
    }
    return scene;
}

Scene blend(const Scene& previous, Scene current, float share) {
    blendById(previous.tanks, current.tanks, share);
    blendById(previous.shells, current.shells, share);
    for (std::size_t side = 0; side < std::min(previous.flags.size(), current.flags.size()); ++side) {
        current.flags[side].centre = between(previous.flags[side].centre, current.flags[side].centre, share);
    }
    return current;
}

} // namespace redoubt
