#include "shared/sim/damage.hpp"

#include "shared/sim/modes/hooks.hpp"
#include "shared/sim/pickups.hpp"

namespace redoubt::sim {
namespace {

constexpr Tick friendlyStunTicks = 267;

} // namespace

void hitTank(Play& play, TankId victim, TankId shooter) {
    Tank& tank = play.world.tanks[victim];
    if (!areOpponents(tank, play.world.tanks[shooter])) {
        if (play.now() >= tank.stunnedUntil) tank.stunnedUntil = play.now() + friendlyStunTicks;
        return;
    }
    if (tank.flashing) {
        tank.flashing = false;
        dropPickup(play, victim);
    }
    if (tank.health > 1) {
        --tank.health;
    } else if (tank.stars >= maxStars) {
        --tank.stars;
    } else {
        killTank(play, victim, shooter);
    }
}

void wreckTank(Play& play, TankId victim, TankId killer) {
    Tank& tank = play.world.tanks[victim];
    tank.phase = TankPhase::Wrecked;
    tank.since = play.now();
    tank.moving = false;
    tank.stars = 0;
    tank.killer = killer;
    if (!play.isPlayer(victim)) return;

    Seat& seat = play.world.seats[victim];
    countUp(seat.deaths);
    if (seat.lives > 0) --seat.lives;
}

void killTank(Play& play, TankId victim, TankId killer) {
    wreckTank(play, victim, killer);
    if (!play.isPlayer(killer)) return;
    countUp(play.world.seats[killer].kills);
    hooksOf(play.match.rules.mode).scoreKill(play, killer, victim);
}

void damageBase(Base& base, Tick now) {
    --base.health;
    base.hitAt = now;
}

} // namespace redoubt::sim
