#include "shared/sim/step.hpp"

#include "shared/sim/enemies.hpp"
#include "shared/sim/gun.hpp"
#include "shared/sim/home_wall.hpp"
#include "shared/sim/modes/hooks.hpp"
#include "shared/sim/movement.hpp"
#include "shared/sim/pickups.hpp"
#include "shared/sim/referee.hpp"
#include "shared/sim/seats.hpp"
#include "shared/sim/shells.hpp"
#include "shared/sim/spawning.hpp"

namespace redoubt {
namespace {

void recordInputs(World& world, std::span<const Input> inputs) {
    for (std::size_t seat = 0; seat < world.seats.size(); ++seat) {
        const bool heard = seat < inputs.size() && sim::isPresent(world.seats[seat]);
        world.tanks[seat].input = heard ? inputs[seat] : Input{};
    }
}

void driveAndFire(sim::Play& play) {
    for (TankId id = 0; id < play.tankCount(); ++id) {
        Tank& tank = play.world.tanks[id];
        if (tank.phase != TankPhase::Active) continue;
        const Input input = play.isPlayer(id) ? tank.input : sim::commandEnemy(play, id);
        const Steering steering = play.now() < tank.stunnedUntil ? Steering::None : input.steering;
        sim::driveTank(tank, steering, {play.world, play.match.layout, play.hulls, id});
        if (input.fire) sim::fireIfLoaded(play.world, id);
    }
}

} // namespace

void step(World& world, const Match& match, std::span<const Input> inputs,
          std::span<const SeatChange> changes) {
    ++world.tick;
    for (const SeatChange& change : changes) sim::changeSeat(world, match.rules, change);
    if (world.standing.phase == MatchPhase::Over) return;
    recordInputs(world, inputs);

    sim::Play play{.world = world, .match = match};
    for (TankId id = 0; id < play.tankCount(); ++id) {
        if (sim::isOnField(world.tanks[id])) play.addHull(id);
    }
    if (world.standing.phase != MatchPhase::Countdown) {
        driveAndFire(play);
        sim::flyShells(play);
        sim::collectPickups(play);
        sim::endFortifications(play);
    }
    if (play.isContested()) sim::hooksOf(match.rules.mode).advance(play);
    sim::spawnTanks(play);
    sim::referee(play);
}

Progress progressOf(const World& world, TankId seat) {
    if (seat >= world.seats.size()) return {};
    return {
        .score = world.seats[seat].score, .lives = world.seats[seat].lives, .stars = world.tanks[seat].stars};
}

} // namespace redoubt
