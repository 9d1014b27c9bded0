#include "tests/levels/samples.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

using namespace redoubt;
using Catch::Matchers::StartsWith;

namespace {

constexpr std::string_view everything = "name: Ford 引\n"
                                        "modes: coop, ctf\n"
                                        "roster: 2 basic, 1 boss\n"
                                        ".#@%~-PPEE\n"
                                        "......PPEE\n"
                                        "SSssBBbbFF\n"
                                        "SSssBBbbFF\n"
                                        ".ff.......\n"
                                        ".ff.......\n";

Material blockAt(const Level& level, int column, int row) {
    const Cell corner{column * tilesPerBlock, row * tilesPerBlock};
    for (const Cell tile : tilesOfBlock(corner)) CHECK(level.terrain.at(tile) == level.terrain.at(corner));
    return level.terrain.at(corner).material();
}

std::string withLineEnds(std::string_view text, std::string_view ending) {
    std::string result;
    for (const char character : text)
        result += character == '\n' ? std::string{ending} : std::string{character};
    return result;
}

} // namespace

TEST_CASE("version 1 of the level format keeps its meaning") {
    const Level level = parseLevel(everything);
    CHECK(level.name == "Ford 引");
    CHECK(level.modes == std::vector{Mode::Coop, Mode::Ctf});
    CHECK(level.roster == std::vector{TankKind::Basic, TankKind::Basic, TankKind::Boss});
    int column = 0;
    for (const Material material : {Material::Empty, Material::Brick, Material::Concrete, Material::Forest,
                                    Material::Water, Material::Snow, Material::Empty}) {
        CHECK(level.terrain.at({column++, 0}) == Tile{material});
    }
    CHECK(level.markers == std::vector<Marker>{{MarkerKind::Spawn, Team::None, {6, 0}},
                                               {MarkerKind::EnemyEntry, Team::None, {8, 0}},
                                               {MarkerKind::Spawn, Team::Gold, {0, 2}},
                                               {MarkerKind::Spawn, Team::Teal, {2, 2}},
                                               {MarkerKind::Base, Team::Gold, {4, 2}},
                                               {MarkerKind::Base, Team::Teal, {6, 2}},
                                               {MarkerKind::Flag, Team::Gold, {8, 2}},
                                               {MarkerKind::Flag, Team::Teal, {1, 4}}});
    CHECK(formatLevel(level) == everything);
    CHECK(parseLevel("version: 1\n" + std::string{everything}) == level);
}

TEST_CASE("markers of one letter may touch") {
    CHECK(parseLevel("PPPP..\nPPPPPP\n....PP").markers.size() == 3);
}

TEST_CASE("a level's header may be typed loosely") {
    const Level level =
        parseLevel("Name :  Two   words \n\nMODES:Teams ctf,teams\nRoster: fast 2 Armour,\n\n  ..\n  ..");
    CHECK(level.name == "Two words");
    CHECK(level.modes == std::vector{Mode::Teams, Mode::Ctf});
    CHECK(level.roster == std::vector{TankKind::Fast, TankKind::Armour, TankKind::Armour});
}

TEST_CASE("a digit is a block, and a short digit file is padded") {
    const Level level = parseLevel("\n   \n0123456\n\n 2\n");
    CHECK(level.terrain.columns() == 26);
    CHECK(level.terrain.rows() == 26);
    int column = 0;
    for (const Material material : {Material::Empty, Material::Snow, Material::Brick, Material::Forest,
                                    Material::Water, Material::Water, Material::Concrete, Material::Empty}) {
        CHECK(blockAt(level, column++, 1) == material);
    }
    CHECK(blockAt(level, 0, 3) == Material::Empty);
    CHECK(blockAt(level, 1, 3) == Material::Brick);
}

TEST_CASE("base, wall and spawns are stamped on a digit file") {
    const std::string text = formatLevel(parseLevel(repeated("6666666666666\n", 13)));
    CHECK(text.starts_with(repeated("..@@@@@@@@@@..@@@@@@@@@@..\n", 2)));
    CHECK(text.ends_with("@@@@@@@@@@@####@@@@@@@@@@@\n" + repeated("@@@@@@@@..@#..#@..@@@@@@@@\n", 2)));
}

TEST_CASE("a level loads the same however it was saved") {
    const std::string clean = GENERATE(std::string{everything}, std::string{"0202\n 26\n1345\n"});
    const std::string saved = GENERATE_COPY(
        withLineEnds(clean, "\r\n"), withLineEnds(clean, "\r"), withLineEnds(clean, " \t \n"),
        "\xEF\xBB\xBF" + clean, clean.substr(0, clean.size() - 1), "\n\r\n" + clean + repeated("\n  \n", 80));
    CHECK(parseLevel(saved) == parseLevel(clean));
}

TEST_CASE("an error in a level names file, line, column and cause") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {"", "f:1:1: the level has no grid"},
        {"name: x\n", "f:2:1: the level has no grid"},
        {"....\r\n..x.\r\n", "f:2:3: unknown character 'x'"},
        {"....\n.. .\n", "f:2:3: unknown character ' '"},
        {"....\n.\x1b[m\n", "f:2:2: unknown character U+001B"},
        {"..\n.\xff\n", "f:2:2: unknown byte 0xFF"},
        {"\n\n020\n027\n", "f:4:3: unknown character '7'"},
        {"02#\n", "f:1:3: unknown character '#'"},
        {"....\n...\n", "f:2:4: this row has 3 tiles, but the first has 4"},
        {"..\n\n..\n", "f:2:1: an empty line inside the grid"},
        {"....\n", "f:1:1: the field is smaller than a tank"},
        {"  ..BB\n  ..B.\n", "f:1:5: this gold base is incomplete"},
        {"..\nPP\n", "f:2:1: this spawn is incomplete"},
        {"title: x\n..\n..", "f:1:1: unknown key 'title'"},
        {"name: a\nname: b\n..\n..", "f:2:1: 'name' is given twice"},
        {"name: 引引\x07\n..\n..", "f:1:9: the name has the control character U+0007"},
        {"name: caf\xe9\n..\n..", "f:1:10: the name is not UTF-8"},
        {"name: " + repeated("é", 41) + "\n..\n..", "f:1:47: the name is longer than 40 characters"},
        {"modes: coop, golf\n..\n..", "f:1:14: unknown mode 'golf'"},
        {"modes:\u00A0coop\n..\n..", "f:1:7: unexpected character U+00A0"},
        {"roster: 2 player\n..\n..", "f:1:11: unknown enemy 'player'"},
        {"roster: fast, 2\n..\n..", "f:1:15: an enemy must follow the number"},
        {"roster: -1 fast\n..\n..", "f:1:9: a number of enemies must be from 1 to 200"},
        {"roster: 99999999999 fast\n..\n..", "f:1:9: a number of enemies must be from 1 to 200"},
        {"roster: 200 fast, boss\n..\n..", "f:1:19: the roster has more than 200 enemies"},
        {"version: 2\n..\n..", "f:1:10: this release reads only version 1"},
        {repeated(".", 129), "f:1:129: the field is wider than the limit of 64 blocks"},
        {repeated("..\n", 129), "f:129:1: the field is taller than the limit of 64 blocks"},
        {repeated("2", 65), "f:1:65: the field is wider"},
        {repeated("2\n", 65), "f:65:1: the field is taller"},
        {repeated("\n", maxLevelBytes + 1), "f:1:1: a level has at most 65536 bytes"},
    }));
    CHECK_THROWS_WITH(parseLevel(text, "f"), StartsWith(message));
}

TEST_CASE("the largest fields load") {
    CHECK(parseLevel(repeated(repeated("#", 128) + "\r\n", 128)).terrain.tiles().size() == 128U * 128U);
    CHECK(parseLevel(repeated(repeated("2", 64) + "\n", 64)).terrain.tiles().size() == 128U * 128U);
}

TEST_CASE("a name cannot break out of its line") {
    Level level = emptyLevel(2, 2);
    level.name = "a\nmodes: ctf";
    CHECK(formatLevel(level) == "name: a modes: ctf\n..\n..\n");
}

TEST_CASE("a tile is found again in its text") {
    CHECK(locateTile("name: x\n\n  ....\n  ....\n", "f", {2, 1}) == "f:4:5");
    CHECK(locateTile("\n000\n000\n", "f", {4, 2}) == "f:3:3");
}

TEST_CASE("any level comes back from its text exactly") {
    Dice dice{1};
    for (int round = 0; round < 1000; ++round) {
        const Level level = randomLevel(dice);
        REQUIRE(parseLevel(formatLevel(level)) == level);
    }
}

TEST_CASE("damaged level text is refused, or gives a level that comes back exactly") {
    constexpr std::string_view likely = " \n\r:,.#PBs0269\xC3\xA9";
    Dice dice{2};
    int accepted = 0;
    int refused = 0;
    for (int round = 0; round < 5000; ++round) {
        std::string text = dice.percent(80) ? formatLevel(randomLevel(dice, 6)) : "0202\n 26\n1345\n";
        for (int edits = dice.between(1, 3); edits > 0; --edits) {
            const char byte =
                dice.percent(70) ? likely[dice.below(likely.size())] : static_cast<char>(dice.below(256));
            text.replace(dice.below(text.size()), dice.below(3), dice.below(2), byte);
        }
        Level level;
        try {
            level = parseLevel(text);
        } catch (const LevelError&) {
            ++refused;
            continue;
        }
        ++accepted;
        REQUIRE(parseLevel(formatLevel(level)) == level);
    }
    CHECK(accepted > 200);
    CHECK(refused > 200);
}
