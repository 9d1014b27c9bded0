#include "client/desktop/input/control_names.hpp"
#include "client/desktop/input/gamepads.hpp"
#include "client/desktop/input/held_actions.hpp"
#include "client/desktop/ui/menu_command.hpp"
#include "client/desktop/ui/text_edit.hpp"
#include "client/desktop/window/pacing.hpp"
#include "shared/random.hpp"

#include <catch2/catch_test_macros.hpp>

#include <set>

namespace redoubt {
namespace {

using namespace std::chrono_literals;

struct Hands {
    explicit Hands(int players = 1) : held(players) {}

    void give(const InputEvent& event) {
        if (const auto bound = bindings.actionOf(event)) held.apply(*bound);
    }
    void plug(const std::vector<PadReading>& readings) {
        for (const PadEvent& event : pads.update(readings, {})) give(event);
    }
    Steering steering(int player = 0) const { return held.inputOf(player).steering; }

    Bindings bindings;
    Gamepads pads;
    HeldActions held;
};

TEST_CASE("for every pair of directions the newer wins, and the older returns on its release") {
    const std::array keys{Key::W, Key::D, Key::S, Key::A};
    for (int older = 0; older < 4; ++older) {
        for (int newer = 0; newer < 4; ++newer) {
            if (newer == older) continue;
            Hands hands;
            hands.give(KeyEvent{keys[older]});
            hands.give(KeyEvent{keys[newer]});
            hands.give(KeyEvent{.key = keys[older], .repeat = true});
            CHECK(hands.steering() == toward(static_cast<Direction>(newer)));
            hands.give(KeyEvent{keys[newer], false});
            CHECK(hands.steering() == toward(static_cast<Direction>(older)));
        }
    }
}

TEST_CASE("a lone player has both sets of keys, and two have one each") {
    Hands alone;
    Hands together{2};
    for (const Key key : {Key::W, Key::Left, Key::Enter}) {
        alone.give(KeyEvent{key});
        together.give(KeyEvent{key});
    }
    CHECK(alone.held.inputOf(0) == Input{Steering::Left, true});
    CHECK(together.held.inputOf(0) == Input{Steering::Up, false});
    CHECK(together.held.inputOf(1) == Input{Steering::Left, true});
}

TEST_CASE("an action that two keys hold lasts until both are released") {
    Hands hands;
    hands.give(KeyEvent{Key::W});
    hands.give(KeyEvent{Key::Up});
    hands.give(KeyEvent{Key::W, false});
    CHECK(hands.steering() == Steering::Up);
}

TEST_CASE("binding a key that is in use swaps the two") {
    Bindings bindings;
    bindings.bind(1, Action::Fire, Key::W);
    CHECK(bindings.key(1, Action::Fire) == Key::W);
    CHECK(bindings.key(0, Action::Up) == Key::Enter);
}

TEST_CASE("no series of rebindings gives one key two actions") {
    Dice dice{7};
    Bindings bindings;
    for (int round = 0; round < 500; ++round) {
        bindings.bind(dice.below(2), static_cast<Action>(dice.below(5)), static_cast<Key>(dice.below(30)));
        std::set<Key> seen;
        for (const Action action : allOf<Action>()) {
            for (const auto key : {bindings.key(0, action), bindings.key(1, action)}) {
                if (key) REQUIRE(seen.insert(*key).second);
            }
        }
    }
}

TEST_CASE("every key and control has a name of its own") {
    for (int index = Key::A; index <= Key::RSystem; ++index) {
        CHECK(keyNamed(keyName(static_cast<Key>(index))) == static_cast<Key>(index));
    }
    for (int index = 0; index < padControls; ++index) {
        CHECK(padControlNamed(padControlName(static_cast<PadControl>(index))) ==
              static_cast<PadControl>(index));
    }
    CHECK(keyName(Key::Space) == "Space");
    CHECK(keyName(Key::Numpad0) == "Num 0");
    CHECK(keyName(Key::Unknown).empty());
}

TEST_CASE("an unplugged pad goes neutral, and its player gets it back under any device number") {
    Hands hands{2};
    const PadReading first{0, "Round pad", {100, 0}};
    PadReading second{1, "Square pad", {0, -100}};
    hands.plug({first, second});
    CHECK(hands.steering(1) == Steering::Right);
    CHECK(hands.steering(0) == Steering::Up);

    hands.plug({});
    CHECK(hands.steering(0) == Steering::None);
    CHECK(hands.steering(1) == Steering::None);

    second.device = 0;
    second.buttons[0] = true;
    hands.plug({second});
    CHECK(hands.held.inputOf(0) == Input{Steering::Up, true});
    CHECK(hands.held.inputOf(1) == Input{});
}

TEST_CASE("a stick ignores drift and does not flutter on a diagonal") {
    Hands hands;
    const auto lean = [&](Pixel stick) {
        hands.plug({{0, "Pad", stick}});
        return hands.steering();
    };
    CHECK(lean({20, -30}) == Steering::None);
    CHECK(lean({72, -68}) == Steering::Right);
    CHECK(lean({68, -72}) == Steering::Right);
    CHECK(lean({40, -90}) == Steering::Up);
    CHECK(lean({0, -10}) == Steering::None);
}

TEST_CASE("a held direction repeats in menus, and a held button does not") {
    Gamepads pads;
    const std::array held{PadReading{.cross = {0, 100}, .buttons = 1}};
    CHECK(pads.update(held, {}).size() == 2);
    CHECK(pads.update(held, Instant{100ms}).empty());
    const auto repeats = pads.update(held, Instant{500ms});
    REQUIRE(repeats.size() == 1);
    CHECK(menuCommandOf(repeats.front()) == MenuCommand::Down);
    CHECK_FALSE(menuCommandOf(KeyEvent{.key = Key::Enter, .repeat = true}));
}

TEST_CASE("a line is edited by characters in any script, within its limit") {
    TextEdit edit{6, "Zoë\n坦克"};
    CHECK(edit.text() == "Zoë坦克");
    edit.press({Key::Left});
    edit.press({Key::Backspace});
    edit.insert("Иван");
    CHECK(edit.text() == "ZoëИв克");
    edit.press({Key::Home});
    edit.press({Key::Delete});
    CHECK(edit.text() == "oëИв克");
    CHECK(TextEdit{8, "pässe", true}.shown() == "*****");
}

TEST_CASE("the window's loop slows down without the focus, and more once nothing moves") {
    const Duration playing = turnPeriod({.focused = true, .moving = true, .frameLimit = 144});
    const Duration behind = turnPeriod({.moving = true, .frameLimit = 144});
    CHECK(playing == fromSeconds(1.0 / 144));
    CHECK(behind > 4 * playing);
    CHECK(turnPeriod({}) > behind);
    CHECK(turnPeriod({.focused = true, .idle = true}) == turnPeriod({}));
}

} // namespace
} // namespace redoubt
