#include "client/desktop/editor/model/changes.hpp"
#include "client/desktop/editor/model/workbench.hpp"
#include "levels/catalog.hpp"
#include "tests/levels/samples.hpp"
#include "tests/support/temp_folder.hpp"

#include <catch2/catch_test_macros.hpp>

using namespace redoubt;

namespace {

constexpr Marker goldBase{MarkerKind::Base, Team::Gold};

Level painted(const Level& level, const Brush& brush, const std::vector<Cell>& path) {
    Stroke stroke{level, brush, path.front()};
    for (const Cell tile : path) stroke.moveTo(tile);
    return stroke.result();
}

Brush fine(Tool tool, Mirror mirror = Mirror::Off) {
    return {.tool = tool, .mirror = mirror, .byBlock = false};
}

void dab(LevelDocument& document, Cell tile) {
    document.change(painted(document.level(), {}, {tile}));
}

} // namespace

TEST_CASE("the pencil paints blocks or tiles, and leaves no gap when it moves fast") {
    CHECK(painted(emptyLevel(6, 2), {}, {{3, 1}}) == parseLevel("..##..\n..##.."));
    CHECK(painted(emptyLevel(6, 2), fine(Tool::Pencil), {{0, 0}, {4, 0}, {4, 1}}) ==
          parseLevel("#####.\n....#."));
}

TEST_CASE("a shape follows the pointer and stops at the field's edge") {
    const Level empty = emptyLevel(4, 3);
    CHECK(painted(empty, fine(Tool::Line), {{0, 0}, {3, 0}, {2, 2}}) == parseLevel("#...\n.#..\n..#."));
    CHECK(painted(empty, fine(Tool::Rectangle), {{3, 2}, {-9, -9}}) == parseLevel("####\n#..#\n####"));
    CHECK(painted(empty, fine(Tool::Box), {{1, 0}, {99, 99}}) == parseLevel(".###\n.###\n.###"));
}

TEST_CASE("a fill stays within its area and flows around markers") {
    CHECK(painted(parseLevel("PP.@..\nPP.@..\n..@..."), fine(Tool::Fill), {{0, 2}}) ==
          parseLevel("PP.@..\nPP.@..\n##@..."));
}

TEST_CASE("painting over a marker removes it") {
    CHECK(painted(parseLevel("PPEE\nPPEE"), fine(Tool::Pencil), {{1, 1}}) == parseLevel("..EE\n.#EE"));
}

TEST_CASE("a base gets a wall, and a team's second base replaces its first") {
    CHECK(painted(parseLevel("BB..PP...\nBB..PP..."), {goldBase}, {{0, 0}, {6, 0}}) ==
          parseLevel("....PPBB#\n....PPBB#"));
}

TEST_CASE("a mirror repeats strokes, and gives the far side's markers to the other team") {
    const Level empty = emptyLevel(4, 4);
    CHECK(painted(empty, fine(Tool::Pencil, Mirror::FourWays), {{0, 1}}) ==
          parseLevel("....\n#..#\n#..#\n...."));
    const Marker flag{MarkerKind::Flag, Team::Gold};
    CHECK(painted(empty, {.paint = flag, .mirror = Mirror::HalfTurn}, {{0, 2}}) ==
          parseLevel("..ff\n..ff\nFF..\nFF.."));
    CHECK(painted(empty, {.paint = flag, .mirror = Mirror::LeftRight}, {{0, 2}}) ==
          parseLevel("....\n....\nFF..\nFF.."));
}

TEST_CASE("a level is made symmetric from its first half") {
    const Level level = parseLevel("ss#.\nss.@\n~~PP\n~~PP");
    CHECK(madeSymmetric(level, Mirror::HalfTurn) == parseLevel("ss#.\nss.@\n@.SS\n.#SS"));
    CHECK(madeSymmetric(level, Mirror::LeftRight) == parseLevel("ssss\nssss\n~~~~\n~~~~"));
    CHECK(madeSymmetric(level, Mirror::Off) == level);
}

TEST_CASE("resizing keeps the anchored part and drops the markers that no longer fit") {
    const Level level = parseLevel("#.PP\n.@PP");
    CHECK(resized(level, 8, 4, Anchor::Bottom) == parseLevel("........\n........\n..#.PP..\n...@PP.."));
    CHECK(resized(level, 3, 2, Anchor::TopLeft) == parseLevel("#..\n.@."));
}

TEST_CASE("a roster is edited as waves, within its limit") {
    const std::vector<Wave> waves{{TankKind::Fast, 2}, {TankKind::Boss, 1}, {TankKind::Fast, 3}};
    CHECK(enemiesOf(waves).size() == 6);
    CHECK(wavesOf(enemiesOf(waves)) == waves);
    CHECK(enemiesOf(std::vector<Wave>(3, {TankKind::Basic, 90})).size() == maxRoster);
}

TEST_CASE("whatever is done in the editor can be saved exactly, undone and redone") {
    Dice dice{5};
    for (int round = 0; round < 60; ++round) {
        const Level start = randomLevel(dice, 16);
        Workbench bench{LevelDocument{start}};
        for (int action = 0; action < 30; ++action) {
            const MarkerSign& sign = markerLegend[dice.below(markerLegend.size())];
            bench.brush = {dice.percent(40) ? Paint{Marker{sign.kind, sign.team}}
                                            : Paint{static_cast<Material>(dice.below(6))},
                           static_cast<Tool>(dice.below(5)), static_cast<Mirror>(dice.below(5)),
                           dice.percent(50)};
            bench.press(dice.percent(10));
            bench.pointAt({dice.between(-3, 20), dice.between(-3, 20)});
            bench.release();
            if (dice.percent(10)) {
                const Level other = resized(bench.shown(), dice.between(2, 16), dice.between(2, 16),
                                            static_cast<Anchor>(dice.below(3)));
                bench.document.change(madeSymmetric(other, bench.brush.mirror));
            }
            REQUIRE(parseLevel(formatLevel(bench.shown())) == bench.shown());
        }
        const Level end = bench.shown();
        while (bench.document.canUndo()) bench.document.undo();
        REQUIRE(bench.shown() == start);
        while (bench.document.canRedo()) bench.document.redo();
        REQUIRE(bench.shown() == end);
    }
}

TEST_CASE("a stroke is one step of the history, and a cancelled one is none") {
    Workbench bench{LevelDocument{}};
    bench.press(false);
    bench.stepCursor(Direction::Right);
    bench.stepCursor(Direction::Up);
    CHECK(bench.cursor() == Cell{2, 0});
    CHECK(formatLevel(bench.shown()).starts_with("####.."));
    bench.release();
    bench.press(true);
    bench.cancel();

    bench.document.undo();
    CHECK_FALSE(bench.document.canUndo());
    CHECK_FALSE(bench.document.hasUnsavedWork());
    dab(bench.document, {8, 8});
    CHECK_FALSE(bench.document.canRedo());
}

TEST_CASE("the editor's history has a limit") {
    LevelDocument document{emptyLevel(4, 4)};
    for (std::size_t step = 0; step < maxUndoSteps + 5; ++step)
        document.change({.name = std::to_string(step), .terrain = {4, 4}});
    while (document.canUndo()) document.undo();
    CHECK(document.level().name == "4");
}

TEST_CASE("problems come and go with the changes") {
    Workbench bench{LevelDocument{}};
    CHECK(bench.document.problems().empty());
    bench.document.change(painted(bench.shown(), {Material::Water}, {{22, 0}, {22, 2}, {24, 2}}));
    REQUIRE(bench.document.problems().size() == 1);
    CHECK(bench.document.problems() == problemsOf(bench.shown()));
    bench.goToNextProblem();
    CHECK(bench.cursor() == Cell{24, 0});
    bench.document.undo();
    CHECK(bench.document.problems().empty());
}

TEST_CASE("a level is shown in the modes that it allows") {
    LevelDocument document{builtInLevel("duel").value()};
    CHECK(document.mode() == Mode::Deathmatch);
    document.chooseNextMode(-1);
    CHECK(document.mode() == Mode::Teams);
    document.change(builtInLevel("orchard").value());
    CHECK(document.mode() == Mode::Coop);
}

TEST_CASE("a document is saved to a new folder and loads again") {
    const TempFolder folder;
    const std::filesystem::path file = levelPathFor("My fort v1.2", folder / "levels");
    CHECK(file == folder / "levels/My fort v1.2.txt");
    LevelDocument document{file};
    dab(document, {4, 4});
    CHECK(document.hasUnsavedWork());
    CHECK(document.overwriteAt(file) == Overwrite::Nothing);
    document.saveAs(file);

    CHECK_FALSE(document.hasUnsavedWork());
    CHECK(document.overwriteAt(file) == Overwrite::Nothing);
    CHECK(LevelDocument{file}.level() == document.level());
    CHECK(document.title() == "My fort v1.2");
}

TEST_CASE("saving knows what it would destroy") {
    const TempFolder folder;
    const LevelDocument digits{folder.write("digits", "0202\n")};
    CHECK(digits.overwriteAt(digits.file()) == Overwrite::DigitFile);

    const LevelDocument own{folder.write("own", "..\r\n..\r\n")};
    CHECK(own.overwriteAt(own.file()) == Overwrite::Nothing);
    CHECK(own.overwriteAt(folder.write("other", "..\r\n..\r\n")) == Overwrite::AnotherFile);
    CHECK(own.overwriteAt(folder.write("letter", "Dear Sir")) == Overwrite::AnotherFile);
    CHECK(own.overwriteAt(folder.write("own", "##\n##\n")) == Overwrite::NewerVersion);
}

TEST_CASE("a save that fails leaves the work unsaved") {
    const TempFolder folder;
    LevelDocument document;
    dab(document, {4, 4});
    CHECK_THROWS_AS(document.saveAs(folder.write("file", "") / "level.txt"), FileError);
    CHECK(document.hasUnsavedWork());
    CHECK(document.file().empty());
}
