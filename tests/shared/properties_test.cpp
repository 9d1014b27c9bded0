// What holds in every match, whatever the players do.

#include "shared/driver/driver.hpp"
#include "shared/events.hpp"
#include "shared/scene.hpp"
#include "shared/sim/erosion.hpp"
#include "shared/sim/movement.hpp"
#include "shared/sim/speeds.hpp"
#include "tests/shared/pinned_runs.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include <set>
#include <tuple>

namespace {
std::size_t allocations = 0;
} // namespace

// The linker puts the second of these in place of operator new: see CMakeLists.txt.
void* uncountedNew(std::size_t size) __asm__("__real__Znwm");
void* countedNew(std::size_t size) __asm__("__wrap__Znwm");
void* countedNew(std::size_t size) {
    ++allocations;
    return uncountedNew(size);
}

using namespace redoubt;

namespace {

RandomPlay anyMatch(Mode mode, std::uint64_t seed) {
    Dice dice{seed};
    const int seats = seed == 0 ? maxSeatsFor(mode) : dice.between(2, 8);
    return {{.mode = mode,
             .difficulty = allOf<Difficulty>()[seed % 3],
             .seats = seats,
             .stage = dice.between(1, 40),
             .seed = seed},
            seed == 0 ? 40 : dice.between(6, 16)};
}

/// Calls `holds(before, after, match)` for each step of several matches in each mode.
template <class Property>
void checkEveryStep(Property holds) {
    for (const Mode mode : allOf<Mode>()) {
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            RandomPlay play = anyMatch(mode, seed);
            World before;
            bool held = true;
            while (held && play.world.tick < 40 * ticksPerSecond) {
                before = play.world;
                play.playTick();
                held = holds(before, play.world, play.match);
            }
            CAPTURE(nameOf(mode), seed, play.world.tick);
            CHECK(held);
        }
    }
}

bool stopsShells(const Terrain& terrain, Point point) {
    const Tile tile = terrain.at(sim::cellAt(point));
    return tile.material() == Material::Concrete || (tile.pieces() & sim::pieceAt(point)) != 0;
}

/// Tries every unit of the way, on both sides of the shell's line, against what stood throughout the tick.
bool passedAWall(const Shell& shell, const Terrain& before, const Terrain& after) {
    const Direction direction = shell.direction;
    for (int back = 0; back < speedOf(shell); ++back) {
        const int tip = sim::along(moved(shell.position, direction, -back), direction) -
                        (sim::signOf(direction) < 0 ? 1 : 0);
        for (const int side : {-1, 0}) {
            const Point point = sim::pointAt(direction, tip, sim::across(shell.position, direction) + side);
            if (stopsShells(before, point) && stopsShells(after, point)) return true;
        }
    }
    return false;
}

/// Gives every field any value that could come over the wire.
class Scrambler {
public:
    explicit Scrambler(std::uint64_t seed) : dice_(seed) {}

    void scramble(World& world) {
        now_ = dice_.percent(50) ? dice_.below(1000) : longestMatch + dice_.between(-500, 500);
        reach_ = dice_.percent(80) ? world.terrain.size().x : 8191;
        world.tick = now_;
        world.standing = {tick(),           tick(), tick(), {number(), number()}, upTo(MatchPhase::Over),
                          upTo(Team::Teal), byte(), byte()};
        if (dice_.percent(60)) world.standing.phase = MatchPhase::Playing;
        for (Tile& tile : world.terrain.tiles()) {
            if (dice_.percent(10))
                tile = dice_.percent(50) ? Tile{upTo(Material::Snow)} : Tile::brick(dice_.below(16));
        }
        for (Seat& seat : world.seats) {
            seat = {number(),
                    word(),
                    word(),
                    {byte(), byte(), byte(), byte(), byte()},
                    upTo(Occupant::Away),
                    upTo(Team::Teal),
                    byte()};
        }
        for (Tank& tank : world.tanks) tank = anyTank();
        for (Shell& shell : world.shells) {
            shell = {point(),
                     tick(),
                     upTo(ShellPhase::Cancelled),
                     upTo(Direction::Left),
                     upTo(ShellPower::ClearsForest),
                     byte()};
        }
        for (Pickup& pickup : world.pickups)
            pickup = {point(), tick(), upTo(PickupPhase::Taken), upTo(PowerUp::Life), byte()};
        for (Base& base : world.bases) base = {tick(), tick(), number()};
        for (Flag& flag : world.flags) flag = {point(), tick(), upTo(FlagPhase::Captured), byte()};
    }

private:
    Tank anyTank() {
        return {point(),
                tick(),
                tick(),
                tick(),
                {upTo(Steering::Left), dice_.percent(50)},
                upTo(Direction::Left),
                dice_.percent(50),
                upTo(TankPhase::Wrecked),
                upTo(TankKind::Boss),
                upTo(Behaviour::AttackBase),
                upTo(Team::Teal),
                byte(),
                byte(),
                dice_.percent(50),
                byte()};
    }

    template <class Enum>
    Enum upTo(Enum last) {
        return static_cast<Enum>(dice_.below(static_cast<int>(last) + 1));
    }

    std::uint8_t byte() { return dice_.below(dice_.percent(50) ? 5 : 256); }
    std::uint16_t word() { return dice_.percent(50) ? 0xffff : byte(); }
    std::int32_t number() { return dice_.percent(50) ? byte() : static_cast<std::int32_t>(dice_.next()); }
    Tick tick() {
        return dice_.percent(70) ? std::max(now_ + dice_.between(-100, 20), 0)
                                 : dice_.below(longestMatch + 2000);
    }
    Point point() { return {dice_.between(-256, reach_), dice_.between(-256, reach_)}; }

    Dice dice_;
    Tick now_{};
    int reach_{};
};

} // namespace

TEST_CASE("no tank is ever in a wall, in water, in a base or off the field") {
    checkEveryStep([](const World&, const World& world, const Match& match) {
        return std::ranges::all_of(world.tanks, [&](const Tank& tank) {
            return !sim::isOnField(tank) || sim::isGroundClear(world.terrain, match.layout, tank.position);
        });
    });
}

TEST_CASE("no tank is ever in another") {
    checkEveryStep([](const World&, const World& world, const Match&) {
        return std::ranges::none_of(world.tanks, [&](const Tank& one) {
            return sim::isOnField(one) && std::any_of(world.tanks.data(), &one, [&](const Tank& other) {
                       return sim::isOnField(other) &&
                              sim::within(unitsPerBlock, one.position, other.position);
                   });
        });
    });
}

TEST_CASE("no shell passes through a wall, at any speed") {
    checkEveryStep([](const World& before, const World& after, const Match&) {
        return std::ranges::none_of(after.shells, [&](const Shell& shell) {
            return shell.phase == ShellPhase::Flying && shell.since < after.tick &&
                   passedAWall(shell, before.terrain, after.terrain);
        });
    });
}

TEST_CASE("a moving tank that keeps its heading is where its speed says") {
    checkEveryStep([](const World& before, const World& after, const Match&) {
        return std::ranges::equal(before.tanks, after.tanks, [&](const Tank& was, const Tank& is) {
            const bool steady =
                is.moving && is.facing == was.facing && sim::inLane(was.position, was.facing) == was.position;
            return !steady || is.position == moved(was.position, was.facing, speedOf(was, before.terrain));
        });
    });
}

TEST_CASE("each event is told once, in the tick in which it happened") {
    checkEveryStep([](const World& before, const World& after, const Match& match) {
        std::vector<Event> events;
        appendEvents(before, after, match, events);
        std::set<std::pair<int, EventKind>> keys;
        return std::ranges::all_of(events, [&](const Event& event) {
            return event.tick == after.tick && keys.emplace(event.entity, event.kind).second;
        });
    });
}

TEST_CASE("a step never allocates") {
    const Mode mode = GENERATE(from_range(allOf<Mode>()));
    const std::size_t atFirst = allocations;
    RandomPlay play = anyMatch(mode, 0);
    const std::size_t atStart = allocations;
    while (play.world.tick < 60 * ticksPerSecond) play.playTick();
    const std::size_t atEnd = allocations;
    CHECK(atStart > atFirst);
    CHECK(atEnd == atStart);
}

TEST_CASE("a world of arbitrary values can be stepped, read, shown and played") {
    const Mode mode = GENERATE(from_range(allOf<Mode>()));
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        RandomPlay play = anyMatch(mode, seed);
        Scrambler scrambler{seed};
        Driver driver{1, allOf<Skill>()[seed % 3], seed};
        std::vector<Event> events;
        for (int tick = 0; tick < 24; ++tick) {
            const World before = play.world;
            if (tick % 8 == 0) scrambler.scramble(play.world);
            play.inputs[1] = driver.drive(play.world, play.match);
            const Scene scene = sceneOf(play.world, play.match);
            play.playTick();
            appendEvents(before, play.world, play.match, events);
            REQUIRE(blend(scene, sceneOf(play.world, play.match), 0.5F).tick == scene.tick + 1);
        }
        const auto isKnown = [&](TankId id) { return id == nobody || id < play.world.tanks.size(); };
        CHECK(std::ranges::all_of(
            events, [&](const Event& event) { return isKnown(event.actor) && isKnown(event.target); }));
    }
}

TEST_CASE("recorded runs give the pinned world hashes") {
    CHECK(rulesVersion == pinnedRulesVersion);
    for (const PinnedRun& run : pinnedRuns) {
        CAPTURE(nameOf(run.rules.mode), run.rules.seed);
        CHECK(hashOfPlaying(run) == run.hash);
    }
}
