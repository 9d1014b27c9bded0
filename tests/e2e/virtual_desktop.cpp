#include "tests/e2e/virtual_desktop.hpp"

#include "tests/support/server_process.hpp"

#include <catch2/catch_test_macros.hpp>

#include <thread>

namespace redoubt {
namespace {

/// Each look starts a program, so looks are spaced out.
bool eventuallySeen(const std::function<bool()>& look) {
    return eventually([&] {
        std::this_thread::sleep_for(std::chrono::milliseconds{50});
        return look();
    });
}

} // namespace

VirtualDesktop::VirtualDesktop() {
    for (const std::string tool : {"Xvfb", "openbox", "xdotool", "xlogo", "setxkbmap"}) {
        if (runToEnd({"sh", "-c", "command -v " + tool}).exitCode != 0) SKIP("this test needs " << tool);
    }
    // With no socket in /tmp, displays in different network namespaces cannot collide.
    display_ = std::make_unique<Process>(Words{"Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp",
                                               "-nolisten", "unix", "-screen", "0", "800x600x24"});
    variables_ = {{"DISPLAY", ":" + display_->awaitLine("")},
                  {"HOME", home_.path()},
                  {"XDG_CONFIG_HOME", ""},
                  {"XDG_DATA_HOME", ""},
                  {"XDG_STATE_HOME", ""},
                  {"XDG_CACHE_HOME", ""},
                  {"XMODIFIERS", ""},
                  {"ALSOFT_DRIVERS", "null"},
                  {"LSAN_OPTIONS", "suppressions=tests/e2e/leaks.supp:print_suppressions=0"},
                  {"LP_NUM_THREADS", "0"}};
    windowManager_ =
        std::make_unique<Process>(Words{"openbox", "--sm-disable", "--startup", "echo managing"}, variables_);
    windowManager_->awaitLine("managing");
}

std::unique_ptr<Process> VirtualDesktop::open(const Words& words) const {
    const std::string before = activeWindow();
    auto process = std::make_unique<Process>(words, variables_);
    const bool shown = eventuallySeen([&] {
        const std::string now = activeWindow();
        return !process->running() || (!now.empty() && now != before);
    });
    INFO(process->errors());
    REQUIRE((shown && process->running()));
    return process;
}

std::unique_ptr<Process> VirtualDesktop::openGame(const Words& flags) const {
    // Drawing in software is costly, so the window is the smallest that holds every screen.
    return open(Words{programPath("redoubt"), "--window", "400x300"} + flags);
}

std::string VirtualDesktop::run(const Words& words) const {
    const Finished finished = runToEnd(words, variables_);
    INFO(words.front() << ": " << finished.errors);
    REQUIRE(finished.exitCode == 0);
    return finished.output;
}

void VirtualDesktop::xdotool(const Words& words) const {
    run(Words{"xdotool"} + words);
}

void VirtualDesktop::press(const Words& keys) const {
    xdotool(Words{"key"} + keys);
}

void VirtualDesktop::useLayout(const std::string& layout) const {
    // The first key from xdotool brings its own layout along, so that must come first.
    press({"shift"});
    run({"setxkbmap", layout});
}

std::string VirtualDesktop::activeWindow() const {
    return firstLineOf({"xdotool", "getactivewindow"});
}

std::string VirtualDesktop::title() const {
    return firstLineOf({"xdotool", "getactivewindow", "getwindowname"});
}

void VirtualDesktop::activate(const std::string& window) const {
    xdotool({"windowactivate", window});
    REQUIRE(eventuallySeen([&] { return activeWindow() == window; }));
}

bool VirtualDesktop::reaches(const std::string& screen) const {
    const std::string wanted = screen.empty() ? "Redoubt" : screen + " - Redoubt";
    if (eventuallySeen([&] { return title() == wanted; })) return true;
    UNSCOPED_INFO("the title is " << title());
    return false;
}

std::string VirtualDesktop::firstLineOf(const Words& words) const {
    const std::string output = runToEnd(words, variables_).output;
    return output.substr(0, output.find('\n'));
}

} // namespace redoubt
