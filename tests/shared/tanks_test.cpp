// Driving and shooting.

#include "tests/shared/scenario.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include <utility>

using namespace redoubt;

// The drawings keep their shape.
// clang-format off

TEST_CASE("a tank drives three quarters of a pixel a tick, and a whole one with a star") {
    const auto [stars, pixels] = GENERATE(std::pair{0, 15}, std::pair{1, 20}, std::pair{4, 20});
    Scenario game{{"PP......",
                   "PP......"}};
    game.tank().stars = stars;
    game.run(20, {driveRight});
    CHECK(game.tank().position == blockCentre({0, 0}) + Point{pixels * unitsPerPixel, 0});
    CHECK(game.tank().moving);
}

TEST_CASE("snow doubles a tank's speed, and it does not slide") {
    Scenario game{{"PP----------",
                   "PP----------"}};
    game.tank().position = blockCentre({2, 0});
    game.run(20, {driveRight});
    game.run(20);
    CHECK(game.tank().position == blockCentre({2, 0}) + Point{30 * unitsPerPixel, 0});
    CHECK_FALSE(game.tank().moving);
}

TEST_CASE("a tank stops flush against brick, concrete, water and a base") {
    const auto [top, bottom] = GENERATE(table<std::string_view, std::string_view>({
        {"PP..#...", "PP......"}, {"PP......", "PP..@..."}, {"PP..~...", "PP..~..."}, {"PP..BB..", "PP..BB.."}}));
    Scenario game{{top, bottom}};
    game.run(60, {driveRight});
    CHECK(game.tank().position == blockCentre({2, 0}));
    CHECK_FALSE(game.tank().moving);
}

TEST_CASE("a tank drives through forest up to the field's edge") {
    Scenario game{{"PP%%%%..",
                   "PP%%%%.."}};
    game.run(100, {driveRight});
    CHECK(game.tank().position == blockCentre({6, 0}));
}

TEST_CASE("a tile with a single piece of brick blocks as a whole") {
    Scenario game{{"PP......",
                   "PP......"}};
    game.world.terrain.set({4, 1}, Tile::brick(0b1000));
    game.run(60, {driveRight});
    CHECK(game.tank().position == blockCentre({2, 0}));
}

TEST_CASE("tanks that meet stop against each other") {
    Scenario game{{"PP.....PP",
                   "PP.....PP"}, {.seats = 2}};
    game.run(60, {driveRight, driveLeft});
    CHECK(game.tank(1).position.x - game.tank(0).position.x == unitsPerBlock);
}

TEST_CASE("a turn puts the tank into the nearest lane, and reversing does not") {
    Scenario game{{"PP......",
                   "PP......",
                   "........",
                   "........"}};
    game.run(10, {driveRight});
    game.run(1, {driveLeft});
    CHECK(game.tank().position.x == unitsPerTile + 27);
    game.run(1, {driveDown});
    CHECK(game.tank().position.x == 2 * unitsPerTile);
}

TEST_CASE("a turn from up to five pixels off still enters a gap") {
    const int off = GENERATE(range(-20, 21));
    Scenario game{{"PP......",
                   "PP......",
                   "@@@..@@@",
                   "@@@..@@@"}};
    game.tank().position = blockCentre({3, 0}) + Point{off, 0};
    game.run(60, {driveDown});
    CHECK(game.tank().position == blockCentre({3, 2}));
}

TEST_CASE("a turn never puts a tank into its neighbour") {
    Scenario game{{"PP..PP..",
                   "PP..PP..",
                   "........"}, {.seats = 2}};
    game.tank(1).position.x -= 4;
    game.run(40, {driveRight});
    game.run(1, {driveDown});
    CHECK(game.tank(0).position.x == blockCentre({1, 0}).x);
}

TEST_CASE("a shell starts at the muzzle and flies two pixels a tick, or four with a star") {
    const auto [stars, pixels] = GENERATE(std::pair{0, 2}, std::pair{1, 4});
    Scenario game{{"PP..........",
                   "PP.........."}};
    game.tank().stars = stars;
    game.run(1, {holdFire});
    game.run(10);
    CHECK(game.world.shells[0].position == game.tank().position + Point{(8 + 10 * pixels) * unitsPerPixel, 0});
}

TEST_CASE("holding fire repeats, with as many shells in flight as the stars allow") {
    const auto [stars, shells] = GENERATE(std::pair{0, 1}, std::pair{1, 1}, std::pair{2, 2}, std::pair{3, 3}, std::pair{4, 3});
    Scenario game{{"PP..............................",
                   "PP.............................."}};
    game.tank().stars = stars;
    game.run(50, {holdFire});
    CHECK(game.shellsInFlight() == shells);
    game.run(100, {holdFire});
    CHECK(game.count(EventKind::Fired) > shells);
}

TEST_CASE("no gun fires more often than every nine ticks") {
    const int stars = GENERATE(0, 2);
    Scenario game{{"PP@@@@@@",
                   "PP@@@@@@"}};
    game.tank().stars = stars;
    game.run(90, {holdFire});
    CHECK(game.count(EventKind::Fired) == 10);
}

TEST_CASE("each shell takes a strip four pixels deep, so that four pierce a block") {
    Scenario game{{"....##..",
                   "PP..##..",
                   "PP..##..",
                   "....##.."}};
    for (const std::string_view left : {"....+#..", ".....#..", ".....+..", "........"}) {
        game.shoot();
        CHECK(game.row(1) == left);
        CHECK(game.row(2) == left);
    }
    CHECK(game.row(0) == "....##..");
    CHECK(game.row(3) == "....##..");
    CHECK(game.count(EventKind::HitBrick) == 4);
}

TEST_CASE("brick erodes from the side that was hit") {
    Scenario game{{"..#..PP.",
                   "..@..PP."}};
    game.tank().facing = Direction::Left;
    game.shoot();
    CHECK(game.world.terrain.at({2, 0}) == Tile::brick(0b0101));
    CHECK(game.row(1) == "..@.....");
}

TEST_CASE("shells pass water, forest and snow and stop at concrete") {
    Scenario game{{"PP~%-@#.",
                   "PP~%-@#."}};
    game.tank().stars = 2;
    game.shoot();
    CHECK(game.row(0) == "..~%-@#.");
    CHECK(game.count(EventKind::HitWall) == 1);
}

TEST_CASE("with three stars a shell takes a whole tile of brick or concrete, but not the field's edge") {
    Scenario game{{"PP.%#@..",
                   "PP.%#@.."}};
    game.tank().stars = 3;
    game.shoot();
    CHECK(game.row(0) == "...%.@..");
    game.shoot();
    CHECK(game.row(0) == "...%....");
    game.shoot();
    CHECK(game.count(EventKind::HitWall) == 1);
}

TEST_CASE("with four stars shells clear forest, and a hit costs a star instead of a life") {
    Scenario game{{"PP.%%.PP",
                   "PP.%%.PP"}, {.mode = Mode::Deathmatch, .seats = 2}};
    game.tank(0).stars = game.tank(1).stars = 4;
    game.shoot();
    CHECK(game.row(0) == "........");
    CHECK(game.tank(1).stars == 3);
    CHECK(game.tank(1).phase == TankPhase::Active);
    game.shoot();
    CHECK(game.tank(1).phase == TankPhase::Wrecked);
    CHECK(game.tank(1).stars == 0);
}

TEST_CASE("a shell hits a tank whose centre is under ten pixels from its line") {
    const auto [aside, kills] = GENERATE(std::pair{39, 1}, std::pair{40, 0});
    Scenario game{{"PP....EE",
                   "PP....EE",
                   "........",
                   "........"}};
    game.putEnemy(TankKind::Basic).position.y += aside;
    game.shoot();
    CHECK(game.seat().kills == kills);
}

TEST_CASE("shells that meet cancel each other at any speed and distance") {
    const int stars = GENERATE(0, 1);
    const int nearer = GENERATE(range(0, 32));
    Scenario game{{"PP........PP",
                   "PP........PP"}, {.mode = Mode::Deathmatch, .seats = 2}};
    game.tank(0).stars = game.tank(1).stars = stars;
    game.tank(1).position.x -= nearer;
    game.tank(1).facing = Direction::Left;
    game.run(1, {holdFire, holdFire});
    game.run(60);
    CHECK(game.count(EventKind::ShellCancelled) == 2);
    CHECK(game.count(EventKind::TankDestroyed) == 0);
}

TEST_CASE("tanks that fire muzzle to muzzle destroy each other") {
    Scenario game{{"PPPP",
                   "PPPP"}, {.mode = Mode::Deathmatch, .seats = 2}};
    game.tank(1).facing = Direction::Left;
    game.run(1, {holdFire, holdFire});
    CHECK(game.count(EventKind::TankDestroyed) == 2);
}

TEST_CASE("a co-op partner's shell stuns: no driving or turning, but firing, and no longer for a second hit") {
    Scenario game{{"PP..PP......",
                   "PP..PP......"}, {.seats = 2}};
    game.shoot();
    const Tick hitAt = game.last(EventKind::HitTank).tick;
    game.shoot();
    CHECK(game.scene().tanks[1].stunned);

    game.run(1, {Input{}, Input{Steering::Down, true}});
    CHECK(game.tank(1).facing == Direction::Right);
    CHECK(game.shellsInFlight() == 1);
    game.runUntil([&] { return game.tank(1).moving; }, {Input{}, driveRight});
    CHECK(game.world.tick - hitAt == 267);
    CHECK(game.seat(1).lives == 3);
}

TEST_CASE("a shield stops shells, a partner's too") {
    const Mode mode = GENERATE(Mode::Coop, Mode::Deathmatch);
    Scenario game{{"PP..PP..",
                   "PP..PP.."}, {.mode = mode, .seats = 2}};
    game.give(PowerUp::Helmet, 1);
    game.shoot();
    CHECK(game.last(EventKind::HitShield).target == 1);
    CHECK(game.tank(1).phase == TankPhase::Active);
    CHECK_FALSE(game.scene().tanks[1].stunned);
}
