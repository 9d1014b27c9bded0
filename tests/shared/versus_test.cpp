// The four versus modes, seats, and what is shown of a match.

#include "tests/shared/scenario.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

using namespace redoubt;

// The drawings keep their shape.
// clang-format off

namespace {

Scenario duel(Rules rules = {.mode = Mode::Deathmatch}) {
    rules.seats = 2;
    return Scenario{{"SS....ss..",
                     "SS....ss.."}, rules};
}

/// Seat 1 is three blocks from seat 0, and seat 2 eight.
Scenario threeInARow() {
    return Scenario{{"PP....PP........PP",
                     "PP....PP........PP"}, {.mode = Mode::Deathmatch, .seats = 3}};
}

Scenario siege(int scoreLimit = 0) {
    return Scenario{{"BB..SS....bb",
                     "BB..SS....bb",
                     "............",
                     "............",
                     "......ss....",
                     "......ss...."}, {.mode = Mode::Siege, .seats = 2, .scoreLimit = scoreLimit}};
}

Scenario flags() {
    return Scenario{{"FF..SS....ff..ss",
                     "FF..SS....ff..ss"}, {.mode = Mode::Ctf, .seats = 2, .scoreLimit = 1}};
}

void takeTealsFlag(Scenario& game) {
    game.runUntil([&] { return game.count(EventKind::FlagTaken) == 1; }, {driveRight});
}

} // namespace

TEST_CASE("nobody drives or fires during the countdown of a second and a half") {
    const Match match = duel().match;
    World world = startWorld(match);
    const std::array joins{SeatChange{.seat = 0, .occupant = Occupant::Person, .newcomer = true},
                           SeatChange{.seat = 1, .occupant = Occupant::Bot, .newcomer = true}};
    const std::array inputs{Input{Steering::Right, true}, Input{Steering::Left, true}};
    step(world, match, inputs, joins);
    const World before = world;
    while (world.standing.phase == MatchPhase::Countdown) step(world, match, inputs);

    CHECK(world.tick == 90);
    CHECK(world.tick == sceneOf(before, match).status.phaseEnds);
    CHECK(world.tanks[0].position == before.tanks[0].position);
    CHECK(world.tanks[0].phase == TankPhase::Active);
    CHECK(world.shells == before.shells);
    std::vector<Event> events;
    appendEvents(before, world, match, events);
    CHECK(events == std::vector{Event{.tick = 90, .kind = EventKind::MatchStarted}});
}

TEST_CASE("a deathmatch goes to the first at the score limit, and nobody is harmed after that") {
    Scenario game = duel({.mode = Mode::Deathmatch, .scoreLimit = 2});
    game.shoot();
    CHECK(game.standing().phase == MatchPhase::Playing);
    game.runUntil([&] { return game.standing().phase == MatchPhase::Ending; }, {holdFire});
    CHECK(game.standing().winningSeat == 0);

    game.tank(1).phase = TankPhase::Active;
    game.run(100, {holdFire});
    CHECK(game.seat(0).score == 2);
    CHECK(game.seat(1).deaths == 2);
}

TEST_CASE("when time is up the leader wins, and level scores are a draw") {
    const Mode mode = GENERATE(Mode::Deathmatch, Mode::Teams);
    const bool scores = GENERATE(true, false);
    Scenario game = duel({.mode = mode, .timeLimit = 300});
    if (scores) game.shoot();
    game.runUntil([&] { return game.standing().phase == MatchPhase::Ending; });
    CHECK(game.world.tick == 90 + 300);
    CHECK((game.standing().winningSeat == 0 || game.standing().winningTeam == Team::Gold) == scores);
    CHECK(game.standing().winningTeam != Team::Teal);
    CHECK(game.standing().winningSeat != 1);
}

TEST_CASE("a tie at the score limit plays on") {
    Scenario game = duel({.mode = GENERATE(Mode::Deathmatch, Mode::Teams), .scoreLimit = 1});
    game.run(60, {driveRight, driveLeft});
    game.run(1, {holdFire, holdFire});
    CHECK(game.count(EventKind::TankDestroyed) == 2);
    CHECK(game.standing().phase == MatchPhase::Playing);
}

TEST_CASE("teams that are level when time is up are parted by their players' points") {
    Scenario game = flags();
    game.shoot();
    game.runUntil([&] { return game.standing().phase == MatchPhase::Ending; });
    CHECK(game.standing().teamScores == std::array{0, 0});
    CHECK(game.standing().winningTeam == Team::Gold);
}

TEST_CASE("a match ends when the last opponent has left, but waits for one who is away") {
    Scenario game = duel({.mode = GENERATE(Mode::Deathmatch, Mode::Teams)});
    game.change({.seat = 0, .occupant = Occupant::Away});
    CHECK(game.standing().phase == MatchPhase::Playing);
    game.change({.seat = 0, .occupant = Occupant::Nobody});
    CHECK(game.standing().phase == MatchPhase::Ending);
    CHECK((game.standing().winningSeat == 1 || game.standing().winningTeam == Team::Teal));
}

TEST_CASE("a warm-up goes on with one player") {
    Scenario game = duel({.mode = Mode::Deathmatch, .warmUp = true});
    game.change({.seat = 1});
    game.run(60);
    CHECK(game.standing().phase == MatchPhase::Playing);
}

TEST_CASE("in teams, shells pass through teammates and a kill counts for the team") {
    Scenario game{{"SS..SS..ss..",
                   "SS..SS..ss.."}, {.mode = Mode::Teams, .seats = 3}};
    game.shoot();
    CHECK(game.last(EventKind::HitTank).target == 1);
    CHECK(game.standing().teamScores == std::array{1, 0});
    CHECK(game.seat(0).score == 1);
}

TEST_CASE("a player respawns at the spawn that is furthest from opponents, under a shield") {
    Scenario game{{"PP..PP........PP",
                   "PP..PP........PP"}, {.mode = Mode::Deathmatch, .seats = 2, .seed = GENERATE(1U, 2U, 3U, 4U)}};
    game.shoot();
    game.runUntil([&] { return game.tank(1).phase == TankPhase::Active; });
    CHECK(game.tank(1).position == blockCentre({14, 0}));
    CHECK(game.runUntil([&] { return !game.scene().tanks[1].shielded; }) == 2 * ticksPerSecond);
}

TEST_CASE("a player whose only spawn is blocked appears beside it") {
    Scenario game = duel({.mode = Mode::Teams});
    game.shoot();
    game.tank(0).position = blockCentre({6, 0});
    game.runUntil([&] { return game.tank(1).phase == TankPhase::Spawning; });
    CHECK(game.tank(1).position == blockCentre({8, 0}));
}

TEST_CASE("a change of team respawns the tank on its new side and keeps the score") {
    Scenario game{{"SS..SS..ss..ss",
                   "SS..SS..ss..ss"}, {.mode = Mode::Teams, .seats = 3}};
    game.seat(2).score = 7;
    game.change({.seat = 2, .occupant = Occupant::Person, .team = Team::Teal});
    CHECK(game.tank(2).phase == TankPhase::Spawning);
    CHECK(game.tank(2).team == Team::Teal);
    CHECK(game.tank(2).position == blockCentre({8, 0}));
    CHECK(game.seat(2).score == 7);
}

TEST_CASE("a takeover keeps tank and score, and a newcomer starts afresh") {
    Scenario game = duel();
    game.shoot();
    const Tank before = game.tank();
    game.change({.seat = 0, .occupant = Occupant::Bot});
    CHECK(game.tank() == before);
    CHECK(game.seat().score == 1);
    game.change({.seat = 0, .occupant = Occupant::Person, .newcomer = true});
    CHECK(game.tank().phase == TankPhase::Spawning);
    CHECK(game.seat() == Seat{.occupant = Occupant::Person});
}

TEST_CASE("in a siege a base takes one hit in two seconds, and its fall ends the match") {
    Scenario game = siege(3);
    game.runUntil([&] { return game.count(EventKind::BaseHit) == 1; }, {holdFire});
    const Tick rest = game.runUntil([&] { return game.count(EventKind::BaseHit) == 2; }, {holdFire});
    CHECK(rest >= 2 * ticksPerSecond);
    CHECK(game.scene().bases[1].health == 1);
    game.runUntil([&] { return game.count(EventKind::BaseDestroyed) == 1; }, {holdFire});
    CHECK(game.standing().winningTeam == Team::Gold);
    CHECK(game.standing().teamScores == std::array{3, 0});
}

TEST_CASE("in a siege nobody can harm their own base") {
    Scenario game = siege();
    game.tank().facing = Direction::Left;
    game.run(300, {holdFire});
    CHECK(game.count(EventKind::HitWall) > 0);
    CHECK(game.count(EventKind::BaseHit) == 0);
}

TEST_CASE("a flag goes with its carrier and is captured at the own flag") {
    Scenario game = flags();
    takeTealsFlag(game);
    game.run(30, {driveLeft});
    CHECK(game.scene().flags[1].carrier == 0);
    CHECK(game.scene().flags[1].centre == game.scene().tanks[0].centre);
    game.runUntil([&] { return game.count(EventKind::FlagCaptured) == 1; }, {driveLeft});
    CHECK(game.scene().flags[1].centre == game.scene().flags[1].home);
    CHECK(game.seat().score == 5);
    CHECK(game.standing().winningTeam == Team::Gold);
}

TEST_CASE("there is no capture while the own flag is away") {
    Scenario game = flags();
    takeTealsFlag(game);
    game.world.flags[0] = {.position = blockCentre({0, 0}), .phase = FlagPhase::Carried, .carrier = 1};
    game.run(200, {driveLeft});
    CHECK(game.count(EventKind::FlagCaptured) == 0);
}

TEST_CASE("a destroyed carrier drops the flag, which its team returns by touching it") {
    Scenario game = flags();
    takeTealsFlag(game);
    game.run(30, {driveLeft});
    game.tank(1).facing = Direction::Left;
    game.shoot(1);
    CHECK(game.last(EventKind::FlagDropped).position == game.tank(0).position);
    game.runUntil([&] { return game.count(EventKind::FlagReturned) == 1; }, {Input{}, driveLeft});
    CHECK(game.last(EventKind::FlagReturned).actor == 1);
}

TEST_CASE("a carrier who goes away drops the flag, which returns by itself after fifteen seconds") {
    Scenario game = flags();
    takeTealsFlag(game);
    game.change({.seat = 0, .occupant = Occupant::Away});
    CHECK(game.runUntil([&] { return game.count(EventKind::FlagReturned) == 1; }) == 15 * ticksPerSecond);
}

TEST_CASE("in versus modes power-ups come by the clock") {
    Scenario game = threeInARow();
    game.run(60 * ticksPerSecond);
    CHECK(game.count(EventKind::PickupAppeared) == 4);
}

TEST_CASE("in versus modes the mine destroys the opponents nearby, as the taker's kills") {
    Scenario game = threeInARow();
    game.give(PowerUp::Mine);
    CHECK(game.tank(1).phase == TankPhase::Wrecked);
    CHECK(game.tank(2).phase == TankPhase::Active);
    CHECK(game.seat().score == 1);
}

TEST_CASE("in versus modes the clock holds the opponents nearby for three seconds") {
    Scenario game = threeInARow();
    game.give(PowerUp::Clock);
    CHECK_FALSE(game.scene().tanks[2].stunned);
    CHECK(game.runUntil([&] { return game.tank(1).moving; }, {Input{}, driveRight}) == 3 * ticksPerSecond);
}

TEST_CASE("in versus modes the helmet lasts six seconds and wards off mine and clock") {
    Scenario game = threeInARow();
    game.give(PowerUp::Helmet, 1);
    game.give(PowerUp::Mine);
    game.give(PowerUp::Clock);
    CHECK_FALSE(game.scene().tanks[1].stunned);
    CHECK(game.runUntil([&] { return !game.scene().tanks[1].shielded; }) == 6 * ticksPerSecond - 2);
}

TEST_CASE("in versus modes the extra life is a plate that takes one hit") {
    Scenario game = duel();
    game.give(PowerUp::Life, 1);
    game.shoot();
    CHECK(game.tank(1).phase == TankPhase::Active);
    game.shoot();
    CHECK(game.tank(1).phase == TankPhase::Wrecked);
}

TEST_CASE("the shovel fortifies the own base in a siege") {
    Scenario game = siege();
    game.give(PowerUp::Shovel, 1);
    CHECK(game.row(2) == ".........@@@");
}

TEST_CASE("without a base the shovel digs away the brick and forest nearby") {
    Scenario game{{"PP#%@~###PP",
                   "PP#%@~###PP"}, {.mode = Mode::Deathmatch, .seats = 2}};
    game.give(PowerUp::Shovel);
    CHECK(game.row(0) == "....@~.##..");
}

TEST_CASE("events outlive the ticks that a client never saw") {
    Scenario game = duel();
    const World before = game.world;
    game.shoot();
    std::vector<Event> events;
    appendEvents(before, game.world, game.match, events);
    REQUIRE(events.size() == 3);
    CHECK(events[0].kind == EventKind::Fired);
    CHECK(events[1] == game.last(EventKind::HitTank));
    CHECK(events[2] == game.last(EventKind::TankDestroyed));
}

TEST_CASE("a scene lists the seats that are taken, with their names") {
    Scenario game = threeInARow();
    game.change({.seat = 1});
    const std::vector<std::string> names{"Ann", "", "Zoë"};
    const Scene scene = sceneOf(game.world, game.match, names);
    REQUIRE(scene.players.size() == 2);
    CHECK(scene.players[1].seat == 2);
    CHECK(scene.players[1].name == "Zoë");
}

TEST_CASE("blending puts what moves part of the way, and leaves what is new or has jumped") {
    Scenario game = threeInARow();
    const Scene previous = game.scene();
    game.run(4, {Input{Steering::Right, true}});
    game.tank(2).position.x -= 2 * unitsPerBlock;
    const Scene current = game.scene();
    const Scene blended = blend(previous, current, 0.5F);
    CHECK(blended.tanks[0].centre == Spot{9.5F, 8.0F});
    CHECK(blended.tanks[2] == current.tanks[2]);
    CHECK(blended.shells == current.shells);
}
