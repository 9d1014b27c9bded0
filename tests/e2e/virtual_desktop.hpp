#pragma once

#include "tests/support/process.hpp"
#include "tests/support/temp_folder.hpp"

#include <memory>

namespace redoubt {

/// An X display with a window manager, and a home folder. Skips the test if a tool is missing.
/// The display belongs to the network namespace in which it is made, and must be used from there.
class VirtualDesktop {
public:
    VirtualDesktop();

    /// Starts a program, and returns once its window has the focus.
    std::unique_ptr<Process> open(const Words& words) const;
    std::unique_ptr<Process> openGame(const Words& flags = {}) const;

    /// Runs a program to its end, and requires that it succeeds.
    std::string run(const Words& words) const;
    void xdotool(const Words& words) const;
    /// Presses and releases each, such as "Return" or "ctrl+s".
    void press(const Words& keys) const;

    void useLayout(const std::string& layout) const;

    /// Of the window with the focus; empty if none has it.
    std::string activeWindow() const;
    std::string title() const;
    void activate(const std::string& window) const;

    /// Waits for the game's screen of that title. The main menu's is empty.
    bool reaches(const std::string& screen) const;

    Process& display() { return *display_; }
    const TempFolder& home() const { return home_; }
    const Variables& variables() const { return variables_; }

private:
    std::string firstLineOf(const Words& words) const;

    TempFolder home_;
    Variables variables_;
    std::unique_ptr<Process> display_;
    std::unique_ptr<Process> windowManager_;
};

} // namespace redoubt
