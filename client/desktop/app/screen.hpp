#pragma once

#include "client/desktop/input/input_event.hpp"
#include "platform/time.hpp"

#include <string>

namespace redoubt {

class Ui;
struct AppContext;

/// What a screen is told each frame.
struct Moment {
    Instant now;
    double seconds{}; ///< Since the frame before, and at most a quarter.
    bool focused{};   ///< The window has the keyboard.
    bool idle{};      ///< There has been no input for a minute.
    bool onTop{};     ///< No other screen lies over this one.

    /// While this is false, whatever can wait should stand still: an unchanged picture is not drawn again.
    bool attended() const { return focused && !idle; }
};

/// What shows behind a screen.
enum class Backdrop : std::uint8_t {
    MenuMatch,
    ScreenBelow, ///< Shaded, for a dialog.
    ScreenBelowAsItIs,
    Nothing,
};

/// One state of the client. Screens lie on a stack: all are updated, and the top one gets the input.
class Screen {
public:
    explicit Screen(AppContext& context) : context_(&context) {}
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    /// For the window's title bar.
    virtual std::string title() const = 0;
    virtual Backdrop backdrop() const { return Backdrop::MenuMatch; }

    /// Sees each event before the widgets do. True keeps it from them.
    virtual bool handle(const InputEvent& /*event*/) { return false; }
    /// The window lost the focus or another screen opened: what is held now will report no release.
    virtual void interrupt() {}
    /// Escape, or B on a pad.
    virtual void back() { close(); }
    /// False keeps the window open. Ask the user; on a yes, close() and AppContext::askToQuit().
    virtual bool mayQuit() { return true; }

    virtual void update(const Moment& /*moment*/) {}
    /// Also called between events, so it must not move anything on.
    virtual void draw(Ui& ui) = 0;

    /// Takes this screen and those above it off the stack, once the current event or update is over.
    void close() { closed_ = true; }
    bool closed() const { return closed_; }

    /// Which of its widgets has the focus, in the order of adding.
    int focus{};

protected:
    AppContext& context() const { return *context_; }

private:
    AppContext* context_;
    bool closed_{};
};

} // namespace redoubt
