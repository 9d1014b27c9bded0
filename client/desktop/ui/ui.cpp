#include "client/desktop/ui/ui.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

namespace redoubt {
namespace {

/// Mirrored and turned so that `direction` points down.
Rect facingDown(Rect area, Direction direction) {
    if (!isVertical(direction)) area = {area.y, area.x, area.height, area.width};
    if (direction == Direction::Up || direction == Direction::Left) area.y = -area.bottom();
    return area;
}

/// How far it is from one widget to another below it. One above is reached by going round, if `wraps`.
std::optional<int> distanceDown(Rect from, Rect to, bool wraps) {
    constexpr int wayRound = 100'000;
    const int aside = std::max({0, to.x - from.right() + 1, from.x - to.right() + 1});
    const int cost = 16 * (to.y - from.bottom()) + 4 * aside + std::abs(to.x - from.x) / 16;
    if (to.y >= from.bottom()) return wraps || aside == 0 ? std::optional{cost} : std::nullopt;
    return wraps && to.bottom() <= from.y ? std::optional{cost + wayRound} : std::nullopt;
}

} // namespace

void Ui::begin(int* focus) {
    widgets_.clear();
    focus_ = focus;
}

bool Ui::settleFocus() {
    if (focus_ == nullptr || focused() != nullptr) return false;
    if (*focus_ >= std::ssize(widgets_)) *focus_ = 0;
    return focused() != nullptr || moveFocus(nextInOrder(1)).has_value();
}

bool Ui::add(Widget widget) {
    widgets_.push_back(std::move(widget));
    return focused() == &widgets_.back();
}

const Widget* Ui::focused() const {
    if (focus_ == nullptr || *focus_ >= std::ssize(widgets_)) return nullptr;
    return widgets_[*focus_].enabled ? &widgets_[*focus_] : nullptr;
}

bool Ui::hasTextField() const {
    return std::ranges::any_of(widgets_, [](const Widget& widget) { return widget.text != nullptr; });
}

std::optional<Cue> Ui::obey(MenuCommand command) {
    const Widget* widget = focused();
    if (widget == nullptr) return std::nullopt;
    if (widget->command && widget->command(command))
        return command == MenuCommand::Accept ? Cue::Accept : Cue::Move;

    if (command <= MenuCommand::Left) return moveFocus(nearestToward(static_cast<Direction>(command)));
    if (command == MenuCommand::Previous) return moveFocus(nextInOrder(-1));
    if (command == MenuCommand::Next || (command == MenuCommand::Accept && widget->text != nullptr)) {
        return moveFocus(nextInOrder(1));
    }
    return std::nullopt;
}

std::optional<Cue> Ui::point(const PointerEvent& pointer) {
    if (pointer.action != PointerAction::Move && pointer.button != PointerButton::Left) return std::nullopt;
    const std::optional<int> under = widgetAt(pointer.at);
    if (pointer.action == PointerAction::Down) {
        pressed_ = under;
        pressedOn_ = focus_;
        moveFocus(under);
    }
    if (pressedOn_ != focus_ || pressed_ >= std::ssize(widgets_)) pressed_.reset();

    if (pointer.action == PointerAction::Up) {
        const bool clicked = under && under == pressed_;
        pressed_.reset();
        if (!clicked || widgets_[*under].drag || widgets_[*under].text != nullptr) return std::nullopt;
        if (!widgets_[*under].click) return obey(MenuCommand::Accept);
        widgets_[*under].click(pointer.at);
        return Cue::Accept;
    }
    if (pressed_) {
        if (widgets_[*pressed_].drag) widgets_[*pressed_].drag(pointer.at);
    } else if (under) {
        if (widgets_[*under].hover) widgets_[*under].hover(pointer.at);
        // A nudged mouse must not take the focus from somebody who is typing.
        if (focused() == nullptr || focused()->text == nullptr) moveFocus(under);
    }
    return std::nullopt;
}

void Ui::scroll(const WheelEvent& wheel) {
    const std::optional<int> under = widgetAt(wheel.at);
    if (under && widgets_[*under].scroll) widgets_[*under].scroll(wheel.steps);
}

std::optional<int> Ui::widgetAt(Pixel at) const {
    for (int index = static_cast<int>(widgets_.size()) - 1; index >= 0; --index) {
        if (widgets_[index].enabled && widgets_[index].area.contains(at)) return index;
    }
    return std::nullopt;
}

std::optional<int> Ui::nextInOrder(int step) const {
    const int count = static_cast<int>(widgets_.size());
    for (int steps = 1; steps < count; ++steps) {
        const int index = (*focus_ + count + steps * step) % count;
        if (widgets_[index].enabled) return index;
    }
    return std::nullopt;
}

std::optional<int> Ui::nearestToward(Direction direction) const {
    const Rect from = facingDown(focused()->area, direction);
    std::optional<int> nearest;
    int least = std::numeric_limits<int>::max();
    for (int index = 0; index < std::ssize(widgets_); ++index) {
        const auto distance =
            distanceDown(from, facingDown(widgets_[index].area, direction), isVertical(direction));
        if (!widgets_[index].enabled || !distance || *distance >= least) continue;
        nearest = index;
        least = *distance;
    }
    return nearest;
}

std::optional<Cue> Ui::moveFocus(std::optional<int> to) {
    if (!to || focus_ == nullptr) return std::nullopt;
    *focus_ = *to;
    return Cue::Move;
}

} // namespace redoubt
