#include "shared/sim/power_ups.hpp"

#include "shared/sim/damage.hpp"
#include "shared/sim/home_wall.hpp"

namespace redoubt::sim {
namespace {

constexpr Tick coopEffectTicks = 640;
constexpr Tick versusHelmetTicks = 6 * ticksPerSecond;
constexpr Tick versusClockTicks = 3 * ticksPerSecond;
constexpr int clockReach = 7 * unitsPerBlock;
constexpr int mineReach = 5 * unitsPerBlock;
constexpr int shovelReachTiles = 3 * tilesPerBlock;
constexpr int maxPlatedHealth = 3;

void addStar(Tank& tank) {
    if (tank.stars < maxStars) ++tank.stars;
}

void destroyEnemies(Play& play, TankId taker) {
    for (TankId id = play.seatCount(); id < play.tankCount(); ++id) {
        if (play.world.tanks[id].phase == TankPhase::Active) wreckTank(play, id, taker);
    }
}

template <class Action>
void forEachExposedOpponent(Play& play, TankId taker, int reach, Action action) {
    if (!play.isContested()) return;
    const Tank& own = play.world.tanks[taker];
    for (TankId id = 0; id < play.tankCount(); ++id) {
        const Tank& tank = play.world.tanks[id];
        if (id == taker || tank.phase != TankPhase::Active || play.now() < tank.shieldedUntil) continue;
        if (areOpponents(own, tank) && within(reach, own.position, tank.position)) action(id);
    }
}

void digAwayCover(Terrain& terrain, Point centre) {
    const Cell middle = cellAt(centre);
    for (int down = -shovelReachTiles; down < shovelReachTiles; ++down) {
        for (int right = -shovelReachTiles; right < shovelReachTiles; ++right) {
            const Cell cell{middle.column + right, middle.row + down};
            const Material material = terrain.at(cell).material();
            if (material == Material::Brick || material == Material::Forest) terrain.set(cell, Tile{});
        }
    }
}

void useShovel(Play& play, const Tank& tank) {
    if (sideOf(tank.team) < play.world.bases.size()) {
        fortifyBase(play, sideOf(tank.team));
    } else {
        digAwayCover(play.world.terrain, tank.position);
    }
}

} // namespace

void grantInCoop(Play& play, TankId taker, PowerUp kind) {
    Tank& tank = play.world.tanks[taker];
    switch (kind) {
    case PowerUp::Star: addStar(tank); break;
    case PowerUp::Clock: play.world.standing.enemiesFrozenUntil = play.now() + coopEffectTicks; break;
    case PowerUp::Mine: destroyEnemies(play, taker); break;
    case PowerUp::Shovel: useShovel(play, tank); break;
    case PowerUp::Helmet: tank.shieldedUntil = play.now() + coopEffectTicks; break;
    case PowerUp::Life: countUp(play.world.seats[taker].lives); break;
    }
}

void grantInVersus(Play& play, TankId taker, PowerUp kind) {
    Tank& tank = play.world.tanks[taker];
    switch (kind) {
    case PowerUp::Star: addStar(tank); break;
    case PowerUp::Clock:
        forEachExposedOpponent(play, taker, clockReach, [&](TankId id) {
            play.world.tanks[id].stunnedUntil = play.now() + versusClockTicks;
        });
        break;
    case PowerUp::Mine:
        forEachExposedOpponent(play, taker, mineReach, [&](TankId id) { killTank(play, id, taker); });
        break;
    case PowerUp::Shovel: useShovel(play, tank); break;
    case PowerUp::Helmet: tank.shieldedUntil = play.now() + versusHelmetTicks; break;
    case PowerUp::Life:
        if (tank.health < maxPlatedHealth) ++tank.health;
        break;
    }
}

} // namespace redoubt::sim
