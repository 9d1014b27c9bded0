#pragma once

#include "client/desktop/draw/canvas.hpp"
#include "client/desktop/sound/speaker.hpp"
#include "client/desktop/ui/menu_command.hpp"
#include "client/desktop/ui/text_edit.hpp"

#include <functional>
#include <span>

namespace redoubt {

/// A part of the picture that takes input. Any of its functions may be left empty.
struct Widget {
    Rect area;
    std::string label;
    std::string hint; ///< Shown at the foot of the window while it has the focus.
    bool enabled = true;
    std::function<bool(MenuCommand)> command; ///< False leaves a direction to move the focus.
    std::function<void(Pixel)> click;         ///< Without it, a click is Accept.
    std::function<void(Pixel)> drag;          ///< From the press on.
    std::function<void(Pixel)> hover;
    std::function<void(int steps)> scroll;
    TextEdit* text{};
};

/// A screen adds its widgets anew each time it is drawn; input then goes to those that were drawn last.
/// The focus is a position in that order, so disable a widget rather than leave it out.
class Ui {
public:
    explicit Ui(Canvas& canvas) : canvas_(&canvas) {}

    Canvas& canvas() const { return *canvas_; }

    /// Forgets the widgets. `focus` belongs to the screen and is null for one that lies under another.
    void begin(int* focus);
    /// Moves the focus off a widget that is disabled or gone. True if it did, which calls for drawing again.
    bool settleFocus();

    /// True if it has the focus.
    bool add(Widget widget);
    /// For the widget that was added last.
    void hint(std::string text) { widgets_.back().hint = std::move(text); }

    /// Both return the sound of what happened, and nothing if nothing did.
    std::optional<Cue> obey(MenuCommand command);
    std::optional<Cue> point(const PointerEvent& pointer);
    void scroll(const WheelEvent& wheel);

    std::span<const Widget> widgets() const { return widgets_; }
    const Widget* focused() const;
    bool hasTextField() const;

private:
    std::optional<int> widgetAt(Pixel at) const;
    std::optional<int> nextInOrder(int step) const;
    std::optional<int> nearestToward(Direction direction) const;
    std::optional<Cue> moveFocus(std::optional<int> to);

    Canvas* canvas_;
    std::vector<Widget> widgets_;
    int* focus_{};
    std::optional<int> pressed_;
    const int* pressedOn_{}; ///< The focus of the screen on which the button went down.
};

} // namespace redoubt
