#include "shared/sim/damage.hpp"
#include "shared/sim/modes/hooks.hpp"
#include "shared/sim/waves.hpp"

#include <span>

// Co-op: destroy every enemy of the stage before they destroy the base.

namespace redoubt::sim {
namespace {

constexpr int pickupPoints = 500;
constexpr int mostKillsPoints = 1000;
constexpr int extraLifeScore = 20'000;

void award(Seat& seat, int points) {
    const bool wasBelow = seat.score < extraLifeScore;
    addPoints(seat.score, points);
    if (wasBelow && seat.score >= extraLifeScore) countUp(seat.lives);
}

void advance(Play& play) {
    if (!play.match.rules.warmUp) admitEnemies(play);
}

void grant(Play& play, TankId taker, PowerUp kind) {
    award(play.world.seats[taker], pickupPoints);
    grantInCoop(play, taker, kind);
}

void scoreKill(Play& play, TankId killer, TankId victim) {
    const TankKind kind = play.world.tanks[victim].kind;
    if (kind == TankKind::Player) return;
    Seat& seat = play.world.seats[killer];
    countUp(seat.tally[static_cast<std::size_t>(kind) - 1]);
    award(seat, figuresOf(kind).points);
}

void hitBase(Play& play, std::size_t side, TankId /*shooter*/) {
    damageBase(play.world.bases[side], play.now());
}

void awardMostKills(std::span<Seat> seats) {
    Seat& best = *std::ranges::max_element(seats, {}, &Seat::kills);
    const bool alone = std::ranges::count(seats, best.kills, &Seat::kills) == 1;
    if (alone && best.lives > 0 && std::ranges::count_if(seats, isPresent) > 1) award(best, mostKillsPoints);
}

bool isLost(const World& world) {
    const auto playsOn = [](const Seat& seat) { return isPresent(seat) && seat.lives > 0; };
    if (std::ranges::any_of(world.bases, isDestroyed)) return true;
    return std::ranges::none_of(world.seats, playsOn) && std::ranges::any_of(world.seats, isPresent);
}

std::optional<Result> judge(Play& play, bool timeIsUp) {
    if (timeIsUp || isLost(play.world)) return Result{.team = Team::Teal};
    const auto enemies = std::span{play.world.tanks}.subspan(play.seatCount());
    if (enemiesYetToEnter(play.world, play.match) > 0 || std::ranges::any_of(enemies, isOnField)) {
        return std::nullopt;
    }
    awardMostKills(play.world.seats);
    return Result{.team = Team::Gold};
}

} // namespace

constexpr ModeHooks coopHooks{
    .usualTimeLimit = 0,
    .respawnTicks = 32,
    .spawnShieldTicks = 192,
    .chooseSpawn = ownSpawn,
    .advance = advance,
    .grant = grant,
    .scoreKill = scoreKill,
    .hitBase = hitBase,
    .judge = judge,
};

} // namespace redoubt::sim
