#include "client/desktop/editor/editor.hpp"
#include "levels/catalog.hpp"
#include "platform/exit_code.hpp"
#include "tests/levels/samples.hpp"
#include "tests/support/headless_client.hpp"

using namespace redoubt;

namespace {

/// A client in the editor, on a file with that text, or on a new one.
struct Editing {
    explicit Editing(std::string_view text = {}) {
        if (!text.empty()) home.write("fort.txt", text);
        startEditing(client.context(), file);
        client.frame();
    }

    void letter(char typed, bool control = false) {
        client.app.handle(KeyEvent{.key = Key::Unknown, .control = control, .letter = typed});
        client.frame();
    }

    /// `offset` is from the middle of the field's window, in screen pixels.
    void point(PointerAction action, Pixel offset, PointerButton button = PointerButton::Left) {
        const Rect window = client.widget("Field")->area * client.app.ui().canvas().scale();
        client.app.handle(PointerEvent{action, button, window.centre() + offset});
        client.frame();
    }

    void clickField(PointerButton button = PointerButton::Left) {
        point(PointerAction::Down, {}, button);
        point(PointerAction::Up, {}, button);
    }

    Level save() {
        letter('s', true);
        return parseLevel(readFile(file, maxLevelBytes));
    }

    TempFolder home;
    std::filesystem::path file = home / "fort.txt";
    HeadlessClient client{home};
};

} // namespace

TEST_CASE("in the editor the left button paints, the right one erases, and both can be undone") {
    Editing editing;
    editing.client.click("Concrete");
    editing.clickField();
    CHECK(editing.save().terrain.at({12, 12}) == Tile{Material::Concrete});
    editing.clickField(PointerButton::Right);
    CHECK(editing.save() == emptyLevel());
    editing.letter('z', true);
    CHECK(editing.save() != emptyLevel());
    editing.client.click("Redo");
    CHECK(editing.save() == emptyLevel());
}

TEST_CASE("a level can be drawn with keys alone, or with a pad") {
    Editing editing{"......\n......\n......\n......\n"};
    editing.letter('b');
    editing.client.hold(Key::Space);
    editing.client.tap({Key::Down});
    editing.client.release(Key::Space);
    editing.letter('k');
    editing.client.tap({Key::Right, Key::Enter});
    editing.client.tap({PadControl::R, PadControl::Up, PadControl::Right, PadControl::A});
    CHECK(editing.save() == parseLevel("##..EE\n##..EE\n##PP..\n##PP.."));
}

TEST_CASE("Escape drops a stroke, and losing the focus ends it") {
    Editing editing;
    editing.point(PointerAction::Down, {});
    editing.client.tap({Key::Escape});
    editing.point(PointerAction::Up, {});
    CHECK(editing.client.screen() == "Editor: fort");

    editing.point(PointerAction::Down, {});
    editing.client.app.setFocused(false);
    editing.client.app.setFocused(true);
    editing.point(PointerAction::Move, {64, 0});
    const Level level = editing.save();
    CHECK(std::ranges::count(level.terrain.tiles(), Tile{Material::Brick}) == 4);
}

TEST_CASE("a field larger than the window scrolls with the cursor") {
    Editing editing{formatLevel(emptyLevel(maxFieldTiles, maxFieldTiles))};
    for (int step = 0; step < maxFieldBlocks; ++step) editing.client.tap({Key::Right, Key::Down});
    editing.clickField();
    const Level level = editing.save();
    const auto first =
        std::ranges::find(level.terrain.tiles(), Tile{Material::Brick}) - level.terrain.tiles().begin();
    CHECK(first % maxFieldTiles > 90);
    CHECK(first / maxFieldTiles > 90);
    CHECK(first < maxFieldTiles * maxFieldTiles);
}

TEST_CASE("the editor's pages set name, size, modes and enemies, unless they are cancelled") {
    Editing editing;
    HeadlessClient& client = editing.client;
    client.click("Level");
    client.type(U"Fort 引");
    client.tap({Key::Down, Key::Right, Key::Right});
    client.click("Co-op");
    client.click("Done");
    client.click("Enemies");
    for (const char* label : {"Add a wave", "Add a wave", "Remove", "Done", "Enemies", "Remove", "Cancel"})
        client.click(label);

    CHECK(editing.save() == Level{"Fort 引", {Mode::Coop}, std::vector(4, TankKind::Fast), {30, 26}});
}

TEST_CASE("a new level starts from a typed character, and is saved where the menus look") {
    Editing editing;
    HeadlessClient& client = editing.client;
    client.click("New");
    client.tap({Key::Right, Key::Down});
    client.type(U"A");
    client.type(U"龙");
    for (const char* label : {"Create", "Save", "OK"}) client.click(label);
    CHECK(loadLevel(editing.home / "data/levels/Glyph 龙.txt") == StageFont{}.stageOf(U'龙', 0));

    client.click("Open");
    client.tap({Key::Down, Key::Enter});
    CHECK(client.screen() == "Editor: Reference");
    client.click("Open");
    client.tap({Key::Enter});
    CHECK(client.screen() == "Editor: Glyph 龙");
}

TEST_CASE("the editor asks before it drops unsaved work") {
    Editing editing;
    HeadlessClient& client = editing.client;
    editing.clickField();
    for (const char* label : {"Exit", "Cancel", "New", "Create", "Cancel"}) client.click(label);
    CHECK(client.screen() == "Editor: fort*");

    client.app.askToQuit();
    CHECK_FALSE(client.context().ending);
    SECTION("and saves it") {
        client.click("Save");
        CHECK(loadLevel(editing.file).terrain != emptyLevel().terrain);
    }
    SECTION("and discards it") {
        client.click("Discard");
        CHECK_FALSE(std::filesystem::exists(editing.file));
    }
    CHECK(client.context().ending);
}

TEST_CASE("unsaved work has a copy until it is saved or discarded") {
    Editing editing;
    HeadlessClient& client = editing.client;
    const std::filesystem::path copy = editing.home / "data/levels/Unsaved work.txt";
    editing.clickField();
    client.skip(std::chrono::seconds{3});
    const Level copied = loadLevel(copy);

    SECTION("saved") {
        CHECK(editing.save().terrain == copied.terrain);
        client.skip(std::chrono::seconds{3});
        CHECK_FALSE(std::filesystem::exists(copy));
    }
    SECTION("discarded") {
        for (const char* label : {"Exit", "Discard"}) client.click(label);
        CHECK_FALSE(std::filesystem::exists(copy));
    }
    SECTION("saved under the copy's own name") {
        client.click("Save as");
        client.type(U"Unsaved work");
        for (const char* label : {"OK", "Replace", "Exit"}) client.click(label);
        CHECK(loadLevel(copy) == copied);
    }
}

TEST_CASE("the copy of unsaved work that an earlier run left is not replaced") {
    Editing editing;
    const std::filesystem::path folder = editing.home / "data/levels";
    std::filesystem::create_directories(folder);
    writeFileAtomically(folder / "Unsaved work.txt", "0202\n");
    editing.clickField();
    editing.client.skip(std::chrono::seconds{3});
    CHECK(readFile(folder / "Unsaved work.txt", maxLevelBytes) == "0202\n");
    CHECK(loadLevel(folder / "Unsaved work 2.txt").terrain == editing.save().terrain);
}

TEST_CASE("the editor stays open when saving fails") {
    Editing editing;
    editing.clickField();
    std::filesystem::create_directory(editing.file);
    for (const char* label : {"Exit", "Save", "Replace"}) editing.client.click(label);
    CHECK(editing.client.screen() == "Not saved");
    editing.client.click("OK");
    CHECK(editing.client.screen() == "Editor: fort*");
}

TEST_CASE("the editor replaces a digit file only when told to") {
    Editing editing{"0202\n"};
    editing.clickField();
    editing.letter('s', true);
    editing.client.tap({Key::Enter});
    editing.client.type(U"copy");
    editing.client.tap({Key::Enter});
    CHECK(editing.client.screen() == "Editor: copy");
    CHECK(readFile(editing.file, maxLevelBytes) == "0202\n");

    Editing again{"0202\n"};
    again.client.click("Save");
    again.client.click("Replace");
    CHECK(readFile(again.file, maxLevelBytes) == formatLevel(parseLevel("0202\n")));
}

TEST_CASE("one key plays a level, and leaving the game comes back to the editor") {
    Editing editing;
    editing.clickField();
    editing.client.tap({Key::F5});
    REQUIRE(editing.client.reaches("Playing"));
    editing.client.tap({Key::Escape});
    editing.client.click("Leave the game");
    CHECK(editing.client.reaches("Editor: fort*"));
}

TEST_CASE("a level with a problem is not played") {
    Editing editing{"SS@ss\nSS@ss\n"};
    CHECK(editing.client.widget("1 problem") != nullptr);
    editing.client.tap({Key::F5});
    CHECK(editing.client.screen() == "Not playable yet");
}

TEST_CASE("a file that is no level ends the editor with its line and column") {
    Editing editing{"..\n.?\n"};
    REQUIRE(editing.client.context().ending);
    CHECK(editing.client.context().ending->exitCode == exitBadUsage);
    CHECK(editing.client.context().ending->error.starts_with(editing.file.string() + ":2:2: "));
}
