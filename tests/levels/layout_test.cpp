#include "shared/level/check.hpp"
#include "shared/level/layout.hpp"
#include "shared/level/reach.hpp"
#include "tests/levels/samples.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include <algorithm>

using namespace redoubt;

namespace {

Point block(int column, int row) {
    return blockCentre({column * tilesPerBlock, row * tilesPerBlock});
}

std::vector<Cell> spawnsOf(const Layout& layout, Team team) {
    std::vector<Cell> corners;
    for (const Place& spawn : layout.spawns) {
        if (spawn.team == team) corners.push_back(cornerOfBlock(spawn.centre));
    }
    return corners;
}

std::vector<std::string> causesIn(std::string_view text, Mode mode) {
    std::vector<std::string> causes;
    for (const Problem& problem : problemsIn(parseLevel(text), mode)) causes.push_back(problem.cause);
    return causes;
}

void requireWhole(const Layout& layout, Mode mode) {
    REQUIRE(layout.bases.size() == (mode == Mode::Siege ? 2U : std::size_t{mode == Mode::Coop}));
    REQUIRE(layout.flags.size() == (mode == Mode::Ctf ? 2U : 0U));
    REQUIRE(layout.enemyEntries.empty() == (mode != Mode::Coop));
    REQUIRE(spawnsOf(layout, Team::None).empty() == (mode != Mode::Deathmatch));
    REQUIRE(spawnsOf(layout, Team::Gold).empty() == (mode == Mode::Deathmatch));
    REQUIRE(spawnsOf(layout, Team::Teal).empty() == !hasTwoTeams(mode));
    REQUIRE(std::ranges::all_of(
        markersOf(layout), [&](const Marker& place) { return isClearBlock(layout.terrain, place.corner); }));
}

} // namespace

TEST_CASE("a bare grid gets the classic places") {
    const Layout layout = layOut(emptyLevel(), Mode::Coop, 2);
    CHECK(layout.bases == std::vector<Place>{{block(6, 12), Team::Gold}});
    CHECK(layout.spawns == std::vector<Place>{{block(4, 12), Team::Gold}, {block(8, 12), Team::Gold}});
    CHECK(layout.enemyEntries == std::vector{block(0, 0), block(6, 0), block(12, 0)});
    CHECK(formatLevel({.terrain = layout.terrain})
              .ends_with("...........####...........\n" + repeated("...........#..#...........\n", 2)));
}

TEST_CASE("marked places get no defaults and no walls") {
    const Level level = parseLevel("PP..BB..EE\n"
                                   "PP..BB..EE");
    const Layout layout = layOut(level, Mode::Coop, 1);
    CHECK(layout.terrain == level.terrain);
    CHECK(markersOf(layout).size() == 3);
    CHECK(layout.bases.front().centre == block(2, 0));
}

TEST_CASE("a default place steps aside for a marker") {
    Level level = emptyLevel();
    putMarker(level, {MarkerKind::Spawn, Team::None, {12, 24}});
    CHECK_FALSE(blocksOverlap(cornerOfBlock(layOut(level, Mode::Coop, 1).bases.front().centre), {12, 24}));
    CHECK(problemsIn(level, Mode::Coop).empty());
}

TEST_CASE("bases stand in for flags, and spawns for anybody are shared out between the teams") {
    const Layout layout = layOut(parseLevel("PP..bb\nPP..bb\nBB..PP\nBB..PP"), Mode::Ctf, 2);
    CHECK(layout.flags == std::vector<Place>{{block(0, 1), Team::Gold}, {block(2, 0), Team::Teal}});
    CHECK(layout.spawns == std::vector<Place>{{block(2, 1), Team::Gold}, {block(0, 0), Team::Teal}});
}

TEST_CASE("the teams' default places are each other's, turned by half") {
    const Mode mode = GENERATE(Mode::Teams, Mode::Siege, Mode::Ctf);
    const auto [side, seats] = GENERATE(table<int, int>({{26, 2}, {26, 9}, {27, 8}, {40, 24}, {128, 64}}));
    const Layout layout = layOut(emptyLevel(side, side), mode, seats);
    std::vector turned = spawnsOf(layout, Team::Teal);
    for (Cell& corner : turned) corner = turnedBlock(layout.terrain, corner);
    CHECK(spawnsOf(layout, Team::Gold) == turned);
    CHECK(std::ssize(layout.spawns) >= seats);
    CHECK(std::ranges::equal(layout.terrain.tiles(),
                             std::vector(layout.terrain.tiles().rbegin(), layout.terrain.tiles().rend())));
}

TEST_CASE("further spawns are never put where a tank would be shut in") {
    const Level level = parseLevel("PP..........@@....\n"
                                   "PP..........@@....");
    const std::vector spawns = spawnsOf(layOut(level, Mode::Deathmatch, 64), Team::None);
    CHECK(spawns.size() == 6);
    CHECK(spawns[1] == Cell{10, 0});
    CHECK(std::ranges::max(spawns, {}, &Cell::column).column == 10);
}

TEST_CASE("any level can be laid out for any mode and number of seats") {
    Dice dice{3};
    for (int round = 0; round < 600; ++round) {
        const Level level = randomLevel(dice, round % 2 == 0 ? 8 : 40);
        for (const Mode mode : allOf<Mode>()) {
            CAPTURE(level, nameOf(mode));
            const Layout layout = layOut(level, mode, dice.between(1, maxSeats));
            requireWhole(layout, mode);
            if (!problemsIn(level, mode).empty()) continue;

            const std::vector places = markersOf(layout);
            const Reach reach{layout.terrain, std::array{places.front().corner}};
            REQUIRE(std::ranges::all_of(places, [&](const Marker& place) {
                const auto overlaps = [&](const Marker& other) {
                    return blocksOverlap(place.corner, other.corner);
                };
                return std::ranges::count_if(places, overlaps) == 1 &&
                       (place.kind == MarkerKind::Base || reach.includes(place.corner));
            }));
        }
    }
}

TEST_CASE("brick, forest and snow cut nothing off") {
    CHECK(causesIn("PP##%%--PP\nPP##%%--PP", Mode::Deathmatch).empty());
}

TEST_CASE("concrete and water cut places off, even through a gap of one tile") {
    const std::string_view text = GENERATE("SS..@ss\nSS..@ss", "SS..~ss\nSS..~ss", "SS...ss\nSS.@.ss");
    CHECK(causesIn(text, Mode::Teams) ==
          std::vector<std::string>{"the teal spawn is cut off by concrete or water"});
}

TEST_CASE("a base may be shot at across water, but not through concrete") {
    CHECK(causesIn("EEPP~~##BB\nEEPP~~##BB", Mode::Coop).empty());
    CHECK(causesIn("EEPP@@##BB\nEEPP@@##BB", Mode::Coop) ==
          std::vector<std::string>{"the base is cut off by concrete or water"});
}

TEST_CASE("a flag must be driven to, and no tank drives over a base") {
    CHECK(causesIn("FFSSss~ff\nFFSSss~ff", Mode::Ctf) ==
          std::vector<std::string>{"the teal flag is cut off by concrete or water"});
    CHECK(causesIn("EEBBPP\nEEBBPP", Mode::Coop).size() == 1);
}

TEST_CASE("the place that is walled in gets the blame") {
    const std::vector problems = problemsIn(parseLevel("PP@PP..PP..PP\nPP@PP..PP..PP"), Mode::Deathmatch);
    REQUIRE(problems.size() == 1);
    CHECK(problems.front().corner == Cell{0, 0});
}

TEST_CASE("a second base and a lack of room are problems") {
    CHECK(causesIn("BBPPEEBB\nBBPPEEBB", Mode::Coop) ==
          std::vector<std::string>{"there can be only one base"});
    CHECK(causesIn("PPEE\nPPEE", Mode::Coop) ==
          std::vector<std::string>{"the field has no room for the base"});
}

TEST_CASE("a level is checked in the modes that it names, or that its markers suggest") {
    CHECK(intendedModes(emptyLevel()) == std::vector{Mode::Coop});
    CHECK(intendedModes(parseLevel("PPPP\nPPPP")) == std::vector{Mode::Deathmatch});
    CHECK(intendedModes(parseLevel("BBSSssbb\nBBSSssbb")) == std::vector{Mode::Teams, Mode::Siege});
    CHECK(playableModes(emptyLevel()).size() == countOf<Mode>);

    const Level split = parseLevel("modes: teams, ctf\nFFSS@ssff\nFFSS@ssff");
    CHECK(problemsOf(split).size() == 2);
    CHECK(playableModes(split).empty());
}
