#include "client/desktop/app/dialogs.hpp"
#include "shared/random.hpp"
#include "tests/support/headless_client.hpp"
#include "tests/support/private_network.hpp"

#include <catch2/generators/catch_generators.hpp>

#include <set>

namespace redoubt {
namespace {

using namespace std::chrono_literals;

struct AtMenu {
    TempFolder home;
    HeadlessClient client{home};
    Preferences& preferences = client.context().preferences;

    bool pictureMoves() {
        const auto before = client.picture();
        client.skip(200ms);
        client.skip(200ms);
        return client.picture() != before;
    }
};

/// Checks the top screen: all is inside the window, nothing overlaps, and the four directions reach all.
void checkLayout(HeadlessClient& client) {
    INFO(client.screen());
    const Rect window = client.frame().bounds();
    std::vector<Rect> areas;
    for (const Widget& widget : client.app.ui().widgets()) {
        CHECK(widget.area.within(window) == widget.area);
        CHECK(client.app.ui().canvas().measure(widget.hint) <= window.width - 8);
        CHECK(std::ranges::all_of(areas, [&](Rect other) { return other.within(widget.area).empty(); }));
        if (widget.enabled) areas.push_back(widget.area);
    }

    int& focus = client.context().screens.top()->focus;
    std::vector<int> reached{focus};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const PadControl direction :
             {PadControl::Up, PadControl::Down, PadControl::Left, PadControl::Right}) {
            focus = reached[next];
            client.frame();
            const bool changesValue = direction != PadControl::Up && direction != PadControl::Down &&
                                      client.app.ui().focused()->scroll;
            if (!changesValue) client.tap({direction});
            if (std::ranges::count(reached, focus) == 0) reached.push_back(focus);
        }
    }
    CHECK(reached.size() == areas.size());
}

TEST_CASE("every menu fits the smallest window and can be worked with a pad's four directions") {
    const PrivateNetwork network;
    const auto path = GENERATE(as<Words>{}, Words{}, Words{"Solo game"}, Words{"Solo game", "High scores"},
                               Words{"Host"}, Words{"Host", "Open the lobby", "Mode"}, Words{"Join"},
                               Words{"Options"}, Words{"Options", "Controls"});
    AtMenu at;
    for (const std::string& label : path) at.client.click(label);
    checkLayout(at.client);
}

TEST_CASE_METHOD(AtMenu, "a button's drawn centre activates it at every size and scale") {
    for (const Pixel size :
         {Pixel{640, 480}, {800, 600}, {1366, 768}, {1001, 1733}, {1920, 1080}, {3840, 2160}}) {
        for (const int scale : {0, 1, 2, 5}) {
            client.app.resize(size);
            preferences.scale = scale;
            client.click("Options");
            CHECK(client.screen() == "Options");
            client.click("Back");
            CHECK(client.screen().empty());
        }
    }
}

TEST_CASE_METHOD(AtMenu, "a press that is dragged off a button does nothing") {
    const Pixel centre = client.widget("Quit")->area.centre() * 2;
    client.app.handle(PointerEvent{PointerAction::Down, PointerButton::Left, centre});
    client.app.handle(PointerEvent{PointerAction::Up, PointerButton::Left, {1, 1}});
    CHECK_FALSE(client.context().ending);
    client.click("Quit");
    CHECK(client.context().ending);
}

TEST_CASE_METHOD(AtMenu, "options are changed by keys and are there after a restart") {
    client.click("Options");
    client.app.handle(KeyEvent{.key = Key::Backspace, .control = true});
    client.type(U"坦克");
    client.clipboard = " Ann\n";
    client.app.handle(KeyEvent{.key = Key::V, .control = true, .letter = 'v'});
    client.tap({Key::Down, Key::Down, Key::Right, Key::Down, Key::Left, Key::Left, Key::Escape});
    client.skip(1s);

    const Preferences saved = HeadlessClient{home}.context().preferences;
    CHECK(saved.names[0] == "坦克 Ann");
    CHECK(saved.players == 2);
    CHECK(saved.volume == 60);
}

TEST_CASE_METHOD(AtMenu, "a control is rebound by pressing it, and Escape keeps the old one") {
    client.click("Options");
    client.click("Controls");
    client.tap({Key::Enter, Key::I, Key::Down, Key::Enter, Key::Escape});
    CHECK(preferences.bindings.key(0, Action::Up) == Key::I);
    CHECK(preferences.bindings.key(0, Action::Right) == Key::D);

    client.tap({PadControl::Right, PadControl::Right, PadControl::A, PadControl::B});
    CHECK(preferences.bindings.control(Action::Right) == PadControl::B);
    client.click("Restore the defaults");
    CHECK(preferences.bindings == Bindings{});
}

TEST_CASE_METHOD(AtMenu, "a pad types on a keyboard on the screen") {
    std::string answer;
    openPrompt(client.context(), {"Name", "", TextEdit{8}, [&](const std::string& text) { answer = text; }});
    client.tap({PadControl::A});
    CHECK(client.screen() == "Keyboard");
    client.tap({PadControl::A, PadControl::Down, PadControl::A, PadControl::A, PadControl::X, PadControl::Y,
                PadControl::Right, PadControl::A, PadControl::Start});
    CHECK(answer == "1qW");
    CHECK(client.screen().empty());
}

TEST_CASE_METHOD(AtMenu, "without the focus, keys and pads do nothing and the menu's match stands still") {
    CHECK(pictureMoves());
    client.app.setFocused(false);
    client.tap({PadControl::A});
    client.tap({Key::Enter});
    CHECK(client.screen().empty());
    CHECK_FALSE(pictureMoves());
}

TEST_CASE_METHOD(AtMenu,
                 "after a minute without input the menu's match stands still, until a key is pressed") {
    client.skip(idleAfter);
    CHECK_FALSE(pictureMoves());
    client.tap({Key::Down});
    CHECK(pictureMoves());
}

TEST_CASE("no series of inputs brings the client down") {
    const PrivateNetwork network;
    Dice dice{GENERATE(1U, 2U, 3U)};
    const std::array keys{Key::Up,    Key::Down,   Key::Down, Key::Left, Key::Right, Key::Enter,
                          Key::Enter, Key::Escape, Key::Tab,  Key::T,    Key::F3};
    AtMenu at;
    at.preferences.players = 1 + dice.below(2);
    std::set<std::string> visited;
    for (int count = 0; count < 1500; ++count) {
        const Pixel place{dice.below(800), dice.below(600)};
        switch (dice.below(12)) {
        case 0: at.client.app.handle(PointerEvent{PointerAction::Down, {}, place}); [[fallthrough]];
        case 1: at.client.app.handle(PointerEvent{PointerAction::Up, {}, place}); break;
        case 2: at.client.app.handle(WheelEvent{dice.between(-3, 3), place}); break;
        case 3: at.client.tap({static_cast<PadControl>(dice.below(12))}); break;
        case 4: at.client.app.setFocused(dice.percent(85)); break;
        case 5: at.client.app.resize(dice.percent(80) ? Pixel{800, 600} : place + Pixel{1, 1}); break;
        default: at.client.tap({keys[dice.below(keys.size())]});
        }
        visited.insert(at.client.screen());
    }
    CHECK(visited.size() >= 3);
}

TEST_CASE("a click that comes with a resize, before the next frame, finds its button") {
    const TempFolder home;
    HeadlessClient client{home};
    client.app.resize({1600, 1200});
    const int scale = client.frame().scale();
    const Pixel centre = (client.widget("Options")->area * scale).centre();
    client.app.resize({400, 300});
    client.frame();

    client.app.resize({1600, 1200});
    for (const PointerAction action : {PointerAction::Move, PointerAction::Down, PointerAction::Up}) {
        client.app.handle(PointerEvent{action, PointerButton::Left, centre});
    }
    CHECK(client.screen() == "Options");
}

} // namespace
} // namespace redoubt
