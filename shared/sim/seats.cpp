#include "shared/sim/seats.hpp"

#include "shared/sim/gun.hpp"
#include "shared/sim/play.hpp"

namespace redoubt::sim {
namespace {

Team teamFor(Mode mode, const SeatChange& change, Team before) {
    if (!hasTwoTeams(mode)) return mode == Mode::Coop ? Team::Gold : Team::None;
    if (change.team != Team::None) return change.team;
    if (before != Team::None) return before;
    return change.seat % 2 == 0 ? Team::Gold : Team::Teal;
}

/// A wreck stays, so that leaving and coming back does not shorten the wait.
void takeOffField(World& world, TankId seat) {
    Tank& tank = world.tanks[seat];
    if (isOnField(tank)) tank.phase = TankPhase::Absent;
    tank.moving = false;
    tank.input = {};
    withdrawShells(world, seat);
}

void startAfresh(World& world, const Rules& rules, TankId id, const Progress& progress) {
    takeOffField(world, id);
    Seat& seat = world.seats[id] = {};
    Tank& tank = world.tanks[id];
    tank.phase = TankPhase::Absent;
    tank.stars = std::min<std::uint8_t>(progress.stars, maxStars);
    seat.score = std::clamp(progress.score, 0, maxScore);
    if (rules.mode == Mode::Coop)
        seat.lives = progress.lives > 0 ? progress.lives : figuresOf(rules.difficulty).lives;
}

} // namespace

void changeSeat(World& world, const Rules& rules, const SeatChange& change) {
    if (change.seat >= world.seats.size()) return;
    Seat& seat = world.seats[change.seat];
    if (change.occupant == Occupant::Nobody) {
        takeOffField(world, change.seat);
        seat = {};
        return;
    }

    const Team team = teamFor(rules.mode, change, seat.team);
    if (change.newcomer || seat.occupant == Occupant::Nobody) {
        startAfresh(world, rules, change.seat, change.progress);
    } else if (team != seat.team || change.occupant == Occupant::Away) {
        takeOffField(world, change.seat);
    }
    seat.occupant = change.occupant;
    seat.team = team;
    world.tanks[change.seat].team = team;
}

} // namespace redoubt::sim
