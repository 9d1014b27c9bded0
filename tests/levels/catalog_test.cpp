#include "levels/catalog.hpp"
#include "levels/unifont.hpp"
#include "shared/level/check.hpp"
#include "shared/level/generate.hpp"
#include "tests/levels/samples.hpp"
#include "tests/support/temp_folder.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include <algorithm>
#include <set>

using namespace redoubt;
using Catch::Matchers::ContainsSubstring;

namespace {

constexpr std::array versusModes{Mode::Deathmatch, Mode::Teams, Mode::Siege, Mode::Ctf};

/// Terrain and places look the same from the other end, with the teams exchanged.
bool isFair(const Layout& layout) {
    const std::span tiles = layout.terrain.tiles();
    const std::vector places = markersOf(layout);
    const auto hasTwin = [&](const Marker& place) {
        const Marker twin{place.kind, place.team == Team::Gold ? Team::Teal : Team::Gold,
                          turnedBlock(layout.terrain, place.corner)};
        return std::ranges::count(places, twin) == 1;
    };
    return std::equal(tiles.begin(), tiles.end(), tiles.rbegin()) && std::ranges::all_of(places, hasTwin);
}

bool draws(const Level& stage, const Glyph& glyph) {
    for (int row = 0; row < Glyph::height; ++row) {
        for (int column = 0; column < Glyph::height; ++column) {
            const Material expected = glyph.dot(column, row) ? Material::Brick : Material::Empty;
            if (stage.terrain.at({5 + column, 3 + row}) != Tile{expected}) return false;
        }
    }
    return true;
}

int strengthOf(const Level& stage) {
    int strength = 0;
    for (const TankKind kind : stage.roster) strength += static_cast<int>(kind);
    return strength;
}

std::vector<std::string> namesIn(const std::vector<Level>& levels) {
    std::vector<std::string> names(levels.size());
    std::ranges::transform(levels, names.begin(), &Level::name);
    return names;
}

} // namespace

TEST_CASE("Unifont has narrow and wide glyphs from its first line to its last") {
    const Glyph bar = unifontGlyph(U'一').value();
    CHECK(bar.width == 16);
    CHECK(std::ranges::count(bar.rows, 0xFFFE) == 1);
    CHECK(unifontGlyph(U'A').value().width == 8);
    CHECK(unifontGlyph(U' ') == Glyph{.width = 8});
    CHECK(unifontGlyph(0));
    CHECK(unifontGlyph(0xFFFD));
    CHECK_FALSE(unifontGlyph(0xD800));
    CHECK_FALSE(unifontGlyph(0x10FFFF));
}

TEST_CASE("co-op starts with the reference stage and grows harder, with a boss on every fifth stage") {
    const int stages = static_cast<int>(builtInLevelNames(Mode::Coop).size());
    REQUIRE(stages > 20);
    CHECK(usualLevel(Mode::Coop, 2, 0, 7).terrain == loadLevel("levels/stages/01-reference.txt").terrain);
    for (int round = 1; round < stages; ++round) {
        const Level stage = usualLevel(Mode::Coop, 2, round, 7);
        CAPTURE(stage.name);
        CHECK((std::ranges::count(stage.roster, TankKind::Boss) > 0) == ((round + 1) % 5 == 0));
        if (round > 5) CHECK(strengthOf(stage) > strengthOf(usualLevel(Mode::Coop, 2, round - 5, 7)));
    }
}

TEST_CASE("every built-in level is sound, and is found by either of its names") {
    for (const Mode mode : allOf<Mode>()) {
        CHECK(builtInLevelNames(mode).size() >= 7);
        for (const std::string& name : builtInLevelNames(mode)) {
            CAPTURE(name, nameOf(mode));
            const Level level = findLevels(name, mode).at(0);
            CHECK(problemsOf(level).empty());
            CHECK(builtInLevel(level.name) == level);
            CHECK(layOut(level, mode, 8).spawns.size() >= 8);
            if (hasTwoTeams(mode)) CHECK(isFair(layOut(level, mode, 8)));
        }
    }
}

TEST_CASE("endless stages follow the built-in ones and draw their characters") {
    int round = static_cast<int>(builtInLevelNames(Mode::Coop).size());
    for (const char32_t character : std::u32string_view{U"引路蜂软件"}) {
        CHECK(draws(usualLevel(Mode::Coop, 1, round++, 9), unifontGlyph(character).value()));
    }
    CHECK(usualLevel(Mode::Coop, 1, round, 9) == usualLevel(Mode::Coop, 1, round, 9));
    CHECK(usualLevel(Mode::Coop, 1, round, 9).name != usualLevel(Mode::Coop, 1, round, 10).name);
}

TEST_CASE("1,000 generated stages are all playable") {
    std::set<std::string> different;
    for (int round = 100; round < 1100; ++round) {
        const Level stage = usualLevel(Mode::Coop, 8, round, round % 7);
        CAPTURE(stage);
        REQUIRE(isPlayable(parseLevel(formatLevel(stage)), Mode::Coop));
        different.insert(formatLevel({.terrain = stage.terrain}));
    }
    CHECK(different.size() == 1000);
}

TEST_CASE("1,000 generated arenas of all sizes are playable and fair") {
    Dice dice{4};
    for (int round = 0; round < 1000; ++round) {
        const int longest = round % 10 == 0 ? maxFieldBlocks : 24;
        const ArenaPlan plan{.columns = dice.between(minArenaBlocks, longest),
                             .rows = dice.between(minArenaBlocks, longest),
                             .seed = dice.next()};
        const Level arena = generateArena(plan);
        CAPTURE(arena);
        REQUIRE(arena.terrain.size() == Point{plan.columns * unitsPerBlock, plan.rows * unitsPerBlock});
        REQUIRE(parseLevel(formatLevel(arena)) == arena);
        REQUIRE(playableModes(arena) == plan.modes);
        REQUIRE(isFair(layOut(arena, versusModes[1 + round % 3], plan.columns * plan.rows / 40)));
    }
}

TEST_CASE("a room's usual arenas have a spawn and space for every seat") {
    for (const Mode mode : versusModes) {
        for (int seats = 2; seats <= maxSeats; ++seats) {
            const Level first = usualLevel(mode, seats, 0, seats);
            const Level second = usualLevel(mode, seats, 1, seats);
            CAPTURE(nameOf(mode), seats, first.name, second.name);
            CHECK(builtInLevel(first.name));
            for (const Level& arena : {first, second}) {
                const Layout layout = layOut(arena, mode, seats);
                CHECK(isPlayable(arena, mode));
                CHECK(std::ssize(layout.spawns) >= seats);
                CHECK(std::ssize(arena.terrain.tiles()) / 4 >= 28 * seats);
                if (hasTwoTeams(mode)) CHECK(isFair(layout));
            }
        }
    }
}

TEST_CASE("an HZK16 file gives the stages their characters") {
    // 引 is D2 FD in GB2312. This font has only that glyph: a diagonal.
    Glyph diagonal{.width = 16};
    std::string bytes(32 * (94 * (0xD2 - 0xA1) + 0xFD - 0xA1), '\0');
    for (int row = 0; row < Glyph::height; ++row) {
        diagonal.rows[row] = 0x8000U >> row;
        bytes += {static_cast<char>(diagonal.rows[row] >> 8U), static_cast<char>(diagonal.rows[row])};
    }
    const TempFolder folder;
    const StageFont font{folder.write("HZK16", bytes)};

    CHECK(draws(font.stageOf(U'引', 1), diagonal));
    CHECK(draws(usualLevel(Mode::Coop, 1, 500, 1, font), diagonal));
    CHECK_THROWS_WITH(font.stageOf(U'路', 1), "the font has no picture of '路' (U+8DEF)");
    CHECK_THROWS_WITH(StageFont{folder.write("odd", "not a font")},
                      ContainsSubstring("odd is not an HZK16 font"));
    CHECK_THROWS_WITH(StageFont{folder.write("empty", "")}, ContainsSubstring("no Chinese character"));
}

TEST_CASE("a level file saved as UTF-16 loads, and takes its file's name") {
    const TempFolder folder;
    const Level level = loadLevel(folder.write("Wide.lvl", {"\xFF\xFE#\0.\0\r\0\n\0.\0@\0", 14}));
    CHECK(formatLevel(level) == "name: Wide\n#.\n.@\n");
}

TEST_CASE("a folder's levels come in natural order, without clutter or levels for other modes") {
    const TempFolder folder;
    for (const char* name : {"stage10.txt", "Stage2", "stage1.map"}) folder.write(name, "0202\n");
    for (const char* name : {"README.md", "LICENSE.txt", ".hidden", "stage1.map~", "old/stage3"})
        folder.write(name, "?");
    folder.write("stage4.txt", "modes: ctf\n0\n");
    CHECK(namesIn(findLevels(folder.path().string(), Mode::Coop)) ==
          std::vector<std::string>{"stage1", "Stage2", "stage10"});

    folder.write("stage5.txt", "0\n6666666666666\n");
    CHECK_THROWS_WITH(findLevels(folder.path().string(), Mode::Coop),
                      ContainsSubstring("stage5.txt:1:1: the enemy entry is cut off"));
}

TEST_CASE("a level that cannot be used is refused by name") {
    const TempFolder folder;
    CHECK_THROWS_WITH(findLevels("no-such-level", Mode::Coop),
                      ContainsSubstring("no-such-level is no file, folder or built-in level"));
    CHECK_THROWS_WITH(findLevels("orchard", Mode::Ctf), "orchard is a level for coop, not for ctf");
    CHECK_THROWS_WITH(findLevels(folder.path().string(), Mode::Teams),
                      ContainsSubstring("holds no level for teams"));
    CHECK_THROWS_WITH(findLevels(folder.write("a", "modes: siege\n0").string(), Mode::Coop),
                      ContainsSubstring("is a level for siege"));
    CHECK_THROWS_WITH(findLevels("/dev/zero", Mode::Coop), ContainsSubstring("larger than the limit"));
}
