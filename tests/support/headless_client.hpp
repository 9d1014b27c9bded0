#pragma once

#include "client/desktop/app/app.hpp"
#include "client/desktop/input/control_names.hpp"
#include "client/desktop/menus/menus.hpp"
#include "tests/support/process.hpp"
#include "tests/support/temp_folder.hpp"

#include <catch2/catch_test_macros.hpp>

#include <algorithm>
#include <cstdlib>

namespace redoubt {

inline UserFolders foldersIn(const TempFolder& home) {
    return {home / "config", home / "data", home / "state"};
}

/// The desktop client at its main menu, without a window or sound, and with its files under `home`.
class HeadlessClient {
public:
    explicit HeadlessClient(const TempFolder& home)
        : app(foldersIn(home),
              {[](Key key) { return std::string{keyName(key)}; }, [this] { return clipboard; }},
              Clock::now()) {
        openMainMenu(context());
        frame();
    }

    AppContext& context() { return app.context(); }
    std::string screen() { return context().screens.top()->title(); }

    const Canvas& frame() {
        app.update(Clock::now() + skipped_);
        return app.draw();
    }

    /// Equal for two frames that look the same.
    std::vector<std::byte> picture() {
        const auto bytes = std::as_bytes(frame().vertices());
        return {bytes.begin(), bytes.end()};
    }

    /// Lets the client believe that this much time has passed.
    void skip(Duration time) {
        skipped_ += time;
        frame();
    }

    /// Runs frames until `condition` holds. False if it never did.
    bool until(const std::function<bool()>& condition) {
        return eventually([&] {
            frame();
            return condition();
        });
    }

    bool reaches(std::string_view title) {
        return until([&] { return screen() == title; });
    }

    void hold(Key key) { app.handle(KeyEvent{key}); }
    void release(Key key) { app.handle(KeyEvent{key, false}); }

    void tap(std::initializer_list<Key> keys) {
        for (const Key key : keys) {
            hold(key);
            release(key);
        }
        frame();
    }

    void tap(std::initializer_list<PadControl> controls) {
        for (const PadControl control : controls) {
            for (const bool down : {true, false}) app.handle(PadEvent{0, control, down});
        }
        frame();
    }

    void type(std::u32string_view text) {
        for (const char32_t character : text) app.handle(TextEvent{character});
        frame();
    }

    /// Null if the top screen has no such widget, or if it is disabled.
    const Widget* widget(std::string_view label) const {
        const auto widgets = app.ui().widgets();
        const auto found = std::ranges::find(widgets, label, &Widget::label);
        return found == widgets.end() || !found->enabled ? nullptr : &*found;
    }

    /// In the middle of where it is drawn, once it is there.
    void click(std::string_view label) {
        INFO("clicking " << label << " on " << screen());
        REQUIRE(until([&] { return widget(label) != nullptr; }));
        const Pixel onScreen = (widget(label)->area * app.ui().canvas().scale()).centre();
        for (const PointerAction action : {PointerAction::Move, PointerAction::Down, PointerAction::Up}) {
            app.handle(PointerEvent{action, PointerButton::Left, onScreen});
        }
        frame();
    }

    bool silent = setenv("ALSOFT_DRIVERS", "null", 1) == 0; ///< Before `app`, which opens the speaker.
    std::string clipboard;
    App app;

private:
    Duration skipped_{};
};

} // namespace redoubt
