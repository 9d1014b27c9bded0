// Co-op: enemies, power-ups, lives and the course of a stage.

#include "levels/catalog.hpp"
#include "tests/shared/scenario.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include <algorithm>
#include <set>

using namespace redoubt;

// The drawings keep their shape.
// clang-format off

namespace {

Scenario shootingRange(const Rules& rules = {.seats = 1}) {
    return Scenario{{"PP......EE",
                     "PP......EE"}, rules};
}

/// The entries lead into a yard from which no enemy gets out.
Scenario closedYard(const Rules& rules) {
    return Scenario{{"EE......EE......EE",
                     "EE......EE......EE",
                     "..................",
                     "..................",
                     "..................",
                     "..................",
                     "@@@@@@@@@@@@@@@@@@",
                     "PPPPPPPPPPPPPPPP..",
                     "PPPPPPPPPPPPPPPP.."}, rules};
}

Scenario home(const Rules& rules = {.seats = 1}) {
    return Scenario{{"..........",
                     ".....####.",
                     "PP...#BB#.",
                     "PP...#BB#."}, rules};
}

Scenario openField(std::uint64_t seed) {
    return Scenario{{"PP@.....................",
                     "PP@.....................",
                     "@@@.....................",
                     "........................",
                     "...........EE...........",
                     "...........EE...........",
                     "........................",
                     ".....................@@@",
                     ".....................@BB",
                     ".....................@BB"}, {.seats = 1, .seed = seed}};
}

/// Where an enemy that keeps to one behaviour is on average, from its start.
Point driftOf(Behaviour behaviour) {
    constexpr int runs = 20;
    Point sum;
    for (int seed = 0; seed < runs; ++seed) {
        Scenario game = openField(seed);
        Tank& enemy = game.putEnemy(TankKind::Basic);
        const Point start = enemy.position;
        game.thawEnemies();
        game.run(1);
        enemy.behaviour = behaviour;
        game.run(230);
        sum = sum + enemy.position - start;
    }
    return {sum.x / runs, sum.y / runs};
}

void loseALife(Scenario& game, TankId seat = 0) {
    game.tank(seat).shieldedUntil = 0;
    game.world.shells.back() = {.position = game.tank(seat).position, .phase = ShellPhase::Flying};
    game.world.tanks.back().team = Team::Teal;
    game.run(1);
}

int enemiesOnField(const Scenario& game) {
    return static_cast<int>(std::ranges::count(game.scene().tanks, Team::Teal, &SceneTank::team));
}

} // namespace

TEST_CASE("each kind of enemy takes its hits, gives its points and has its line in the tally") {
    const auto [kind, hits, points] = GENERATE(table<TankKind, int, int>({
        {TankKind::Basic, 1, 100}, {TankKind::Fast, 1, 200}, {TankKind::Power, 1, 300},
        {TankKind::Armour, 4, 400}, {TankKind::Boss, 8, 2000}}));
    Scenario game = shootingRange();
    const Tank& enemy = game.putEnemy(kind);
    game.runUntil([&] { return enemy.phase == TankPhase::Wrecked; }, {holdFire});
    CHECK(game.count(EventKind::HitTank) == hits);
    CHECK(game.seat().score == points);
    CHECK(game.seat().tally[static_cast<int>(kind) - 1] == 1);
    CHECK(game.last(EventKind::TankDestroyed).actor == 0);
}

TEST_CASE("each kind of enemy has its speed and its shells") {
    const auto [kind, speed, power] = GENERATE(table<TankKind, int, ShellPower>({
        {TankKind::Basic, 2, ShellPower::Slow}, {TankKind::Fast, 4, ShellPower::Slow},
        {TankKind::Power, 2, ShellPower::Fast}, {TankKind::Armour, 2, ShellPower::Slow},
        {TankKind::Boss, 4, ShellPower::Fast}}));
    Scenario game = openField(1);
    Tank& enemy = game.putEnemy(kind);
    game.thawEnemies();
    game.run(1);
    const Point start = enemy.position;
    game.run(1);
    CHECK(enemy.position == moved(start, enemy.facing, speed));
    game.runUntil([&] { return game.count(EventKind::Fired) > 0; });
    CHECK(game.world.shells[game.last(EventKind::Fired).entity].power == power);
}

TEST_CASE("enemies' shells pass through their own side") {
    Scenario game{{"PP..EE..EE",
                   "PP..EE..EE"}};
    const Tank& inBetween = game.putEnemy(TankKind::Basic, 0);
    const Tank& shooter = game.putEnemy(TankKind::Basic, 1);
    game.world.shells[2 * shellsPerTank] = {.position = shooter.position, .phase = ShellPhase::Flying, .direction = Direction::Left};
    game.run(40);
    CHECK(inBetween.phase == TankPhase::Active);
    CHECK(game.seat().deaths == 1);
}

TEST_CASE("an enemy chases a player, escapes from one, or attacks the base") {
    CHECK(driftOf(Behaviour::Chase).x < -2 * unitsPerBlock);
    CHECK(driftOf(Behaviour::Escape).x > unitsPerBlock);
    const Point attack = driftOf(Behaviour::AttackBase);
    CHECK(attack.x > unitsPerBlock);
    CHECK(attack.y > unitsPerBlock);
}

TEST_CASE("a patrol turns only when it is blocked, and a roamer also in the open") {
    const auto turnsInTheOpen = [](Behaviour behaviour) {
        int turns = 0;
        for (int seed = 0; seed < 10; ++seed) {
            Scenario game = openField(seed);
            Tank& enemy = game.putEnemy(TankKind::Fast);
            game.thawEnemies();
            game.run(1);
            enemy.behaviour = behaviour;
            for (int tick = 0; tick < 200; ++tick) {
                const Tank before = enemy;
                game.run(1);
                turns += before.moving && before.facing != enemy.facing ? 1 : 0;
            }
        }
        return turns;
    };
    CHECK(turnsInTheOpen(Behaviour::Patrol) == 0);
    CHECK(turnsInTheOpen(Behaviour::Roam) > 0);
}

TEST_CASE("every kind of enemy takes up all five behaviours, and escapes from a shielded player") {
    const TankKind kind = GENERATE(TankKind::Basic, TankKind::Fast, TankKind::Power, TankKind::Armour, TankKind::Boss);
    std::set<Behaviour> seen;
    for (int seed = 0; seed < 12; ++seed) {
        Scenario game = openField(seed);
        const Tank& enemy = game.putEnemy(kind);
        const bool shielded = seed % 2 == 0;
        game.tank().shieldedUntil = shielded ? longestMatch : 0;
        game.thawEnemies();
        for (int spell = 0; spell < 8; ++spell) {
            game.run(4 * ticksPerSecond);
            seen.insert(enemy.behaviour);
            CHECK(enemy.behaviour != (shielded ? Behaviour::Chase : Behaviour::Escape));
        }
    }
    CHECK(seen.size() == 5);
}

TEST_CASE("the boss dodges most shells that would hit any other enemy") {
    const auto hitsOn = [](TankKind kind) {
        int hits = 0;
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            Scenario game{{"..................",
                           "..................",
                           "..................",
                           "PP..............EE",
                           "PP..............EE",
                           "..................",
                           "..................",
                           ".................."}, {.seats = 1, .seed = seed}};
            game.putEnemy(kind);
            game.thawEnemies();
            game.run(1, {holdFire});
            game.runUntil([&] { return game.world.shells[0].phase != ShellPhase::Flying; });
            hits += game.world.shells[0].phase == ShellPhase::HitTank ? 1 : 0;
        }
        return hits;
    };
    CHECK(2 * hitsOn(TankKind::Boss) < hitsOn(TankKind::Fast));
}

TEST_CASE("enemies enter left, middle and right in turn, and the fourth flashes") {
    Scenario game = closedYard({.seats = 1});
    game.openEntries();
    for (const int column : {0, 8, 16, 0}) {
        game.events.clear();
        game.runUntil([&] { return game.count(EventKind::TankSpawning) > 0; });
        const Event& entry = game.last(EventKind::TankSpawning);
        CHECK(entry.position == blockCentre({column, 0}));
        CHECK(game.tank(entry.target).flashing == (game.standing().enemiesEntered == 4));
        game.tank(entry.target).phase = TankPhase::Absent;
    }
    CHECK(game.scene().status.enemiesLeft == 16);
}

TEST_CASE("more players and a higher difficulty bring more enemies at once") {
    const auto [difficulty, players, enemies] = GENERATE(table<Difficulty, int, int>({
        {Difficulty::Easy, 1, 3}, {Difficulty::Normal, 1, 4}, {Difficulty::Hard, 1, 6},
        {Difficulty::Normal, 2, 6}, {Difficulty::Normal, 8, 12}}));
    Scenario game = closedYard({.difficulty = difficulty, .seats = players});
    game.openEntries();
    game.thawEnemies();
    game.run(40 * ticksPerSecond);
    CHECK(enemiesOnField(game) == enemies);
}

TEST_CASE("enemies follow each other faster in later stages and against more players") {
    const auto [stage, players, gap] = GENERATE(table<int, int, Tick>({{1, 1, 186}, {1, 2, 166}, {20, 1, 110}, {99, 8, 30}}));
    Scenario game = closedYard({.seats = players, .stage = stage});
    game.openEntries();
    game.run(1);
    CHECK(game.runUntil([&] { return game.standing().enemiesEntered == 2; }) == gap);
}

TEST_CASE("a player who parks on the only entry does not keep the enemies out") {
    Scenario game = shootingRange();
    game.tank().position = game.match.layout.enemyEntries[0];
    game.openEntries();
    game.run(1);
    CHECK(game.last(EventKind::TankSpawning).position == blockCentre({6, 0}));
}

TEST_CASE("a sparkle cannot be hit, and becomes a tank") {
    Scenario game = shootingRange();
    game.openEntries();
    game.shoot();
    CHECK(game.count(EventKind::HitWall) == 1);
    game.runUntil([&] { return game.tank(1).phase == TankPhase::Active; });
    CHECK(game.world.tick - game.last(EventKind::TankSpawning).tick == 56);
}

TEST_CASE("later stages have tougher enemies, and every fifth ends with a boss") {
    const auto roster = [](int stage) { return shootingRange({.seats = 1, .stage = stage}).match.roster; };
    CHECK(roster(1).size() == 20);
    CHECK(roster(41).size() == 41);
    CHECK(std::ranges::count(roster(21), TankKind::Basic) < std::ranges::count(roster(1), TankKind::Basic));
    for (int stage = 1; stage <= 15; ++stage) CHECK((roster(stage).back() == TankKind::Boss) == (stage % 5 == 0));
}

TEST_CASE("a level's own roster is used as it is") {
    Level level = shootingRange().match.level;
    level.roster = {TankKind::Armour, TankKind::Fast};
    CHECK(Match{level, {}}.roster == level.roster);
}

TEST_CASE("a flashing tank drops one power-up at the first hit, which lies for half a minute") {
    Scenario game{{"PP......EE",
                   "PP......EE",
                   "..........",
                   ".........."}};
    game.putEnemy(TankKind::Armour).flashing = true;
    game.shoot();
    CHECK(game.count(EventKind::PickupAppeared) == 1);
    game.shoot();
    CHECK(game.count(EventKind::PickupAppeared) == 1);
    game.runUntil([&] { return game.scene().pickups.empty(); });
    CHECK(game.world.tick - game.last(EventKind::PickupAppeared).tick == 30 * ticksPerSecond);
}

TEST_CASE("a power-up is taken from under twelve pixels, by players only, and is worth 500 points") {
    Scenario game = shootingRange();
    game.world.pickups[0] = {.position = game.putEnemy(TankKind::Basic).position, .phase = PickupPhase::Lying};
    game.world.pickups[1] = {.position = game.tank().position + Point{48, 0}, .phase = PickupPhase::Lying};
    game.run(1);
    CHECK(game.count(EventKind::PickupTaken) == 0);
    game.run(1, {driveRight});
    CHECK(game.last(EventKind::PickupTaken).entity == 1);
    CHECK(game.seat().score == 500);
}

TEST_CASE("stars add up to four") {
    Scenario game = shootingRange();
    for (const int stars : {1, 2, 3, 4, 4}) {
        game.give(PowerUp::Star);
        CHECK(game.tank().stars == stars);
    }
}

TEST_CASE("the clock stops the enemies' tracks and guns for 640 ticks") {
    Scenario game = openField(1);
    const Tank& enemy = game.putEnemy(TankKind::Fast);
    game.give(PowerUp::Clock);
    CHECK(game.scene().tanks[1].stunned);
    CHECK(game.runUntil([&] { return enemy.moving || game.shellsInFlight() > 0; }) == 640);
}

TEST_CASE("the mine destroys every enemy on the field, for no kill points") {
    Scenario game = closedYard({.seats = 1});
    game.putEnemy(TankKind::Armour, 0);
    game.putEnemy(TankKind::Boss, 2);
    game.give(PowerUp::Mine);
    CHECK(game.count(EventKind::TankDestroyed) == 2);
    CHECK(game.seat().score == 500);
}

TEST_CASE("the shovel walls the base in with concrete, which blinks and returns to whole brick") {
    Scenario game = home();
    game.shoot();
    REQUIRE(game.row(2) == ".....+..#.");
    game.give(PowerUp::Shovel);
    CHECK(game.row(1) == ".....@@@@.");
    CHECK(game.row(2) == ".....@..@.");

    const Tick solid = game.runUntil([&] { return game.scene().terrain != game.world.terrain; });
    CHECK(solid > 1280 - 192);
    CHECK(game.row(2) == ".....@..@.");
    CHECK(solid + game.runUntil([&] { return game.row(2) == ".....#..#."; }) == 1280);
}

TEST_CASE("the shovel does not wall a tank in") {
    Scenario game = home();
    game.shoot();
    game.shoot();
    game.run(60, {driveRight});
    game.give(PowerUp::Shovel);
    CHECK(game.row(2) == "........@.");
}

TEST_CASE("the helmet shields for 640 ticks") {
    Scenario game = shootingRange();
    game.give(PowerUp::Helmet);
    CHECK(game.runUntil([&] { return !game.scene().tanks[0].shielded; }) == 640);
}

TEST_CASE("an extra life comes as a power-up, and once at 20,000 points") {
    Scenario game = shootingRange();
    game.give(PowerUp::Life);
    CHECK(game.seat().lives == 4);
    game.seat().score = 19'500;
    game.give(PowerUp::Star);
    game.give(PowerUp::Star);
    CHECK(game.seat().lives == 5);
    CHECK(game.count(EventKind::ExtraLife) == 2);
}

TEST_CASE("a destroyed player loses a life and the stars, and returns to the spawn under a shield") {
    Scenario game = shootingRange();
    game.tank().stars = 3;
    game.run(30, {driveRight});
    loseALife(game);
    CHECK(game.seat().lives == 2);
    game.runUntil([&] { return game.tank().phase == TankPhase::Active; });
    CHECK(game.tank().position == blockCentre({0, 0}));
    CHECK(game.tank().stars == 0);
    CHECK(game.runUntil([&] { return !game.scene().tanks[0].shielded; }) == 192);
}

TEST_CASE("the stage is lost when the last player is out of lives") {
    Scenario game = closedYard({.seats = 2});
    game.seat(0).lives = game.seat(1).lives = 1;
    loseALife(game, 0);
    game.run(200);
    CHECK(game.tank(0).phase == TankPhase::Wrecked);
    CHECK(game.standing().phase == MatchPhase::Playing);
    loseALife(game, 1);
    CHECK(game.standing().winningTeam == Team::Teal);
}

TEST_CASE("one shell from anybody destroys the base and loses the stage; on easy it takes three") {
    const auto [difficulty, hits] = GENERATE(std::pair{Difficulty::Normal, 1}, std::pair{Difficulty::Easy, 3});
    Scenario game = home({.difficulty = difficulty, .seats = 1});
    game.runUntil([&] { return game.standing().phase == MatchPhase::Ending; }, {holdFire});
    CHECK(game.count(EventKind::Fired) == 2 + hits);
    CHECK(game.count(EventKind::BaseHit) == hits - 1);
    CHECK(game.count(EventKind::BaseDestroyed) == 1);
    CHECK(game.standing().winningTeam == Team::Teal);
}

TEST_CASE("the last enemy's end wins the stage, with a bonus for the most kills, and then all stands still") {
    Scenario game{{"PP......EE",
                   "PP......EE",
                   "PP........",
                   "PP........"}, {.seats = 2}};
    game.standing().enemiesEntered = 20;
    game.putEnemy(TankKind::Basic);
    game.shoot();
    CHECK(game.last(EventKind::MatchEnded).detail == static_cast<int>(Team::Gold));
    CHECK(game.seat(0).score == 1100);
    CHECK(game.seat(1).score == 0);

    game.runUntil([&] { return game.standing().phase == MatchPhase::Over; }, {holdFire});
    World still = game.world;
    game.run(10, {driveRight});
    still.tick += 10;
    CHECK(game.world == still);
    CHECK(game.shellsInFlight() == 0);
    CHECK(game.count(EventKind::MatchEnded) == 1);
}

TEST_CASE("score, lives and stars go along to the next stage") {
    Scenario first = shootingRange();
    first.give(PowerUp::Star);
    first.give(PowerUp::Life);
    Scenario next = shootingRange({.seats = 1, .stage = 2});
    next.change({.occupant = Occupant::Person, .newcomer = true, .progress = progressOf(first.world, 0)});
    next.run(60);
    CHECK(progressOf(next.world, 0) == Progress{.score = 1000, .lives = 4, .stars = 1});
}

TEST_CASE("a player who is away leaves the field and keeps everything, and the stage goes on") {
    Scenario game = shootingRange();
    game.give(PowerUp::Star);
    const Progress before = progressOf(game.world, 0);
    game.change({.occupant = Occupant::Away});
    game.run(200, {driveRight});
    CHECK(game.scene().tanks.empty());
    CHECK(game.standing().phase == MatchPhase::Playing);
    game.change({.occupant = Occupant::Person});
    CHECK(game.tank().phase == TankPhase::Spawning);
    CHECK(progressOf(game.world, 0) == before);
}

TEST_CASE("a warm-up has no enemies, no harm to the base and no end") {
    Scenario game = home({.seats = 1, .timeLimit = 100, .warmUp = true});
    game.openEntries();
    game.run(600, {holdFire});
    CHECK(enemiesOnField(game) == 0);
    CHECK(game.world.bases[0].health == 1);
    CHECK(game.standing().phase == MatchPhase::Playing);
}

TEST_CASE("enemies whom nobody opposes destroy the base of the reference stage") {
    const Match match{usualLevel(Mode::Coop, 1, 0, 0), {.seats = 1, .seed = GENERATE(1U, 2U, 3U)}};
    World world = startWorld(match);
    while (world.standing.phase != MatchPhase::Over && world.tick < 5 * 60 * ticksPerSecond) step(world, match, {});
    CHECK(world.bases[0].health == 0);
}
