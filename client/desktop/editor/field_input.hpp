#pragma once

#include "client/desktop/editor/field_pane.hpp"
#include "client/desktop/input/input_event.hpp"

namespace redoubt {

/// Turns mouse, keys and pad into strokes, scrolling and zoom. Each function is true if it used the event.
class FieldInput {
public:
    FieldInput(Workbench& bench, FieldPane& pane) : bench_(&bench), pane_(&pane) {}

    bool point(const InputEvent& event);

    /// For when the field has the focus.
    bool steer(const InputEvent& event);

    /// Ends whatever is held.
    void letGo();

private:
    enum class Drag : std::uint8_t { Nothing, Stroke, Field, Overview };

    bool startDrag(const PointerEvent& pointer);
    void hold(bool down, bool erasing);

    Workbench* bench_;
    FieldPane* pane_;
    Drag drag_{};
    PointerButton dragButton_{};
    Pixel pointer_;
};

} // namespace redoubt
