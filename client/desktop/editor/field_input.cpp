#include "client/desktop/editor/field_input.hpp"

#include "client/desktop/ui/menu_command.hpp"

namespace redoubt {

bool FieldInput::point(const InputEvent& event) {
    if (const auto* wheel = std::get_if<WheelEvent>(&event);
        wheel != nullptr && pane_->contains(wheel->onScreen)) {
        pane_->zoomBy(wheel->steps, wheel->onScreen);
        return true;
    }
    const auto* pointer = std::get_if<PointerEvent>(&event);
    if (pointer == nullptr) return false;

    if (drag_ == Drag::Field) pane_->dragBy(pointer->onScreen - pointer_);
    pointer_ = pointer->onScreen;
    if (drag_ == Drag::Stroke || pane_->contains(pointer_)) bench_->pointAt(pane_->tileAt(pointer_));
    if (drag_ == Drag::Nothing && (pointer->action != PointerAction::Down || !startDrag(*pointer)))
        return false;

    if (drag_ == Drag::Overview) pane_->centreByOverview(pointer_);
    if (pointer->action == PointerAction::Up && pointer->button == dragButton_) letGo();
    return true;
}

bool FieldInput::startDrag(const PointerEvent& pointer) {
    dragButton_ = pointer.button;
    if (pane_->isOnOverview(pointer_)) {
        drag_ = Drag::Overview;
    } else if (pane_->contains(pointer_) && pointer.button == PointerButton::Middle) {
        drag_ = Drag::Field;
    } else if (pane_->contains(pointer_) && bench_->shown().terrain.contains(pane_->tileAt(pointer_))) {
        drag_ = Drag::Stroke;
        bench_->press(pointer.button == PointerButton::Right);
    }
    return drag_ != Drag::Nothing;
}

bool FieldInput::steer(const InputEvent& event) {
    if (const auto command = menuCommandOf(event); command && *command <= MenuCommand::Left) {
        bench_->stepCursor(static_cast<Direction>(*command));
        pane_->reveal(bench_->cursor());
        return true;
    }
    if (const auto* key = std::get_if<KeyEvent>(&event)) {
        const bool erasing = key->key == Key::Delete || key->key == Key::Backspace;
        if (!erasing && key->key != Key::Space && key->key != Key::Enter) return false;
        if (!key->repeat) hold(key->down, erasing);
        return true;
    }
    const auto* pad = std::get_if<PadEvent>(&event);
    if (pad == nullptr || (pad->control != PadControl::A && pad->control != PadControl::X)) return false;
    if (!pad->repeat) hold(pad->down, pad->control == PadControl::X);
    return true;
}

void FieldInput::hold(bool down, bool erasing) {
    letGo();
    if (down) bench_->press(erasing);
}

void FieldInput::letGo() {
    bench_->release();
    drag_ = Drag::Nothing;
}

} // namespace redoubt
