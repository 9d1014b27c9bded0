#include "levels/catalog.hpp"
#include "shared/sim/space.hpp"
#include "tests/shared/bot_match.hpp"
#include "tests/shared/scenario.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

using namespace redoubt;

// The drawings keep their shape.
// clang-format off

namespace {

/// A hard bot plays seat 0 until the condition holds, or for twenty seconds.
template <class Condition>
bool botAchieves(Scenario& game, Condition holds) {
    Driver driver{0, Skill::Hard, 1};
    for (Tick tick = 0; tick < 20 * ticksPerSecond && !holds(); ++tick) game.run(1, {driver.drive(game.world, game.match)});
    return holds();
}

bool botKills(Scenario& game) {
    return botAchieves(game, [&] { return game.seat().kills == 1; });
}

BotMatch stage(int number, std::uint64_t seed, Skill skill, Tick lag) {
    return {usualLevel(Mode::Coop, 2, number - 1, seed), {.seats = 2, .stage = number, .seed = seed}, {skill, skill}, lag};
}

bool playerHitTheBase(const BotMatch& bots) {
    const auto shells = std::span{bots.world.shells}.first(bots.world.seats.size() * shellsPerTank);
    return std::ranges::any_of(shells, [&](const Shell& shell) {
        return shell.phase == ShellPhase::HitWall && sim::within(unitsPerTile + 1, shell.position, bots.match.layout.bases[0].centre);
    });
}

} // namespace

TEST_CASE("a bot finds its way round concrete and water") {
    Scenario game{{"PP..@@......@@EE",
                   "PP..@@......@@EE",
                   "....@@..~~..@@..",
                   "....@@..~~..@@..",
                   "....@@..~~..@@..",
                   "........~~......",
                   "........~~......"}};
    game.putEnemy(TankKind::Basic);
    CHECK(botKills(game));
}

TEST_CASE("a bot shoots its way through brick") {
    Scenario game{{"PP..####....",
                   "PP..####....",
                   "@@@@@@@@@@..",
                   "@@@@@@@@@@EE",
                   "@@@@@@@@@@EE"}};
    game.putEnemy(TankKind::Armour);
    CHECK(botKills(game));
}

TEST_CASE("a bot goes round its base rather than shoot across it") {
    Scenario game{{"..............",
                   "..............",
                   "..............",
                   "PP..EE....BB..",
                   "PP..EE....BB.."}};
    game.putEnemy(TankKind::Basic);
    CHECK(botKills(game));
    CHECK(game.world.shells[0].direction != Direction::Right);
}

TEST_CASE("a bot collects a power-up, but not one to which there is no way") {
    Scenario game{{"PP......~~..",
                   "PP......~~..",
                   "........~~~~",
                   "............",
                   "............"}};
    game.world.pickups[0] = {.position = blockCentre({10, 0}), .phase = PickupPhase::Lying};
    game.world.pickups[1] = {.position = blockCentre({10, 3}), .phase = PickupPhase::Lying};
    CHECK(botAchieves(game, [&] { return game.tank().stars == 1; }));
}

TEST_CASE("a bot survives a shell that flies at it") {
    const int aside = GENERATE(-unitsPerTile, 0, unitsPerTile);
    Scenario game{{"..............",
                   "..............",
                   "..............",
                   "PP............",
                   "PP............",
                   "..............",
                   "..............",
                   ".............."}};
    game.putEnemy(TankKind::Basic).phase = TankPhase::Wrecked;
    Shell& shell = game.world.shells[shellsPerTank];
    shell = {.position = blockCentre({12, 3}) + Point{0, aside}, .phase = ShellPhase::Flying, .direction = Direction::Left};
    CHECK(botAchieves(game, [&] { return shell.phase != ShellPhase::Flying; }));
    CHECK(game.seat().deaths == 0);
}

TEST_CASE("bots that face each other across water do not stay there for ever") {
    const Scenario game{{"....~~~~....",
                         "....~~~~....",
                         "..PP~~~~PP..",
                         "..PP~~~~PP..",
                         "....~~~~....",
                         "....~~~~...."}, {.mode = Mode::Deathmatch, .seats = 2, .scoreLimit = 3}};
    BotMatch bots{game.match.level, game.match.rules, {Skill::Hard, Skill::Hard}};
    bots.play();
    CHECK(bots.reachedScoreLimit());
}

TEST_CASE("a bot asked twice about one world gives one answer, and none without a tank") {
    BotMatch bots = stage(1, 1, Skill::Hard, 0);
    bots.play(200);
    const Input first = bots.drivers[0].drive(bots.world, bots.match);
    CHECK(bots.drivers[0].drive(bots.world, bots.match) == first);
    CHECK(Driver{nobody, Skill::Hard, 1}.drive(bots.world, bots.match) == Input{});
}

TEST_CASE("two hard bots clear the first stage, also from worlds that are 100 ms old") {
    const Tick lag = GENERATE(0, 6);
    int cleared = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        BotMatch bots = stage(1, seed, Skill::Hard, lag);
        bots.play();
        cleared += bots.winner() == Team::Gold ? 1 : 0;
    }
    CHECK(cleared >= 36);
}

TEST_CASE("bots never shoot their own base") {
    const Tick lag = GENERATE(0, 6, 12);
    for (int number = 1; number <= 25; ++number) {
        for (const Skill skill : allOf<Skill>()) {
            BotMatch bots = stage(number, number, skill, lag);
            while (!bots.isSettled() && !playerHitTheBase(bots) && bots.world.tick < 3 * 60 * ticksPerSecond) bots.playTick();
            CAPTURE(number, nameOf(skill), lag);
            CHECK_FALSE(playerHitTheBase(bots));
        }
    }
}

TEST_CASE("a hard bot beats an easy one") {
    int won = 0;
    for (int seed = 0; seed < 20; ++seed) {
        const Rules rules{.mode = Mode::Deathmatch, .seats = 2, .seed = static_cast<std::uint64_t>(seed)};
        BotMatch bots{usualLevel(rules.mode, 2, seed, rules.seed), rules, {Skill::Hard, Skill::Easy}};
        bots.play();
        won += bots.winner() == Team::Gold ? 1 : 0;
    }
    CHECK(won >= 16);
}

TEST_CASE("bots finish every versus mode by its objective, changing keys no faster than people") {
    const Mode mode = GENERATE(Mode::Deathmatch, Mode::Teams, Mode::Siege, Mode::Ctf);
    const Tick lag = GENERATE(0, 6);
    BotMatch bots{*builtInLevel("courtyard"), {.mode = mode, .seats = 4, .seed = 1}, std::vector(4, Skill::Normal), lag};
    int changes = 0;
    while (!bots.isSettled()) {
        const Input before = bots.inputs[0];
        bots.playTick();
        changes += bots.inputs[0] == before ? 0 : 1;
    }
    CAPTURE(nameOf(mode), lag);
    CHECK(bots.reachedScoreLimit());
    CHECK(changes < 4 * bots.world.tick / ticksPerSecond);
}
