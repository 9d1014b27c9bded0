#include "tests/shared/scenario.hpp"

#include "shared/level/format.hpp"
#include "shared/sim/figures.hpp"

#include <algorithm>
#include <stdexcept>

namespace redoubt {
namespace {

Level drawnLevel(const Rows& rows, Mode mode) {
    std::string text;
    for (const std::string_view row : rows) text.append(row).append("\n");
    if (mode == Mode::Coop) {
        std::string cellar;
        if (text.find('B') == std::string::npos) cellar += "BB@@";
        if (text.find('E') == std::string::npos) cellar += "EE";
        const std::string floor(rows.front().size(), '@');
        if (!cellar.empty()) {
            cellar.resize(floor.size(), '@');
            text += floor + "\n" + cellar + "\n" + cellar + "\n";
        }
    }
    return parseLevel(text);
}

/// The seat's turn among the spawns that its team may use.
Point spawnOf(const Match& match, TankId seat, Team team) {
    int turn = hasTwoTeams(match.rules.mode) ? seat / 2 : seat;
    for (const Place& spawn : match.layout.spawns) {
        if (spawn.team == team && turn-- == 0) return spawn.centre;
    }
    throw std::logic_error{"the drawing has too few spawns"};
}

} // namespace

Scenario::Scenario(const Rows& rows, const Rules& rules)
    : match(drawnLevel(rows, rules.mode), rules), world(startWorld(match)) {
    world.standing.nextEnemyAt = longestMatch;
    world.standing.enemiesFrozenUntil = longestMatch;
    for (int id = 0; id < rules.seats; ++id) {
        change({.seat = static_cast<TankId>(id), .occupant = Occupant::Person, .newcomer = true});
    }
    run(sim::countdownTicks - world.tick);
    for (int id = 0; id < rules.seats; ++id) {
        tank(id).position = spawnOf(match, static_cast<TankId>(id), seat(id).team);
        tank(id).facing = Direction::Right;
        tank(id).shieldedUntil = 0;
    }
    events.clear();
}

Tank& Scenario::putEnemy(TankKind kind, int entry) {
    return tank(match.rules.seats + entry) = {.position = match.layout.enemyEntries.at(entry),
                                              .since = world.tick,
                                              .facing = Direction::Left,
                                              .phase = TankPhase::Active,
                                              .kind = kind,
                                              .team = Team::Teal,
                                              .health =
                                                  static_cast<std::uint8_t>(sim::figuresOf(kind).health)};
}

void Scenario::give(PowerUp kind, int id) {
    world.pickups[0] = {
        .position = tank(id).position, .since = world.tick, .phase = PickupPhase::Lying, .kind = kind};
    run(1);
}

void Scenario::change(const SeatChange& change) {
    advance({}, {&change, 1});
}

void Scenario::run(Tick ticks, std::initializer_list<Input> inputs) {
    for (Tick tick = 0; tick < ticks; ++tick) advance(inputs);
}

void Scenario::shoot(int id) {
    constexpr Tick reloadTicks = 10;
    std::vector<Input> inputs(world.seats.size());
    inputs[id].fire = true;
    advance(inputs);
    runUntil([&] { return shellsInFlight() == 0; });
    run(reloadTicks);
}

int Scenario::count(EventKind kind) const {
    return static_cast<int>(std::ranges::count(events, kind, &Event::kind));
}

const Event& Scenario::last(EventKind kind) const {
    const auto event = std::ranges::find(events.rbegin(), events.rend(), kind, &Event::kind);
    if (event == events.rend()) throw std::logic_error{"there was no such event"};
    return *event;
}

int Scenario::shellsInFlight() const {
    return static_cast<int>(std::ranges::count(world.shells, ShellPhase::Flying, &Shell::phase));
}

std::string Scenario::row(int index) const {
    constexpr std::string_view legend = ".#@%~-";
    std::string text;
    for (int column = 0; column < world.terrain.columns(); ++column) {
        const Tile tile = world.terrain.at({column, index});
        text += tile == Tile{tile.material()} ? legend[static_cast<std::size_t>(tile.material())] : '+';
    }
    return text;
}

void Scenario::advance(std::span<const Input> inputs, std::span<const SeatChange> changes) {
    const World before = world;
    step(world, match, inputs, changes);
    appendEvents(before, world, match, events);
}

} // namespace redoubt
