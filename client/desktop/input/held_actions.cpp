#include "client/desktop/input/held_actions.hpp"

#include <algorithm>

namespace redoubt {

void HeldActions::apply(const BoundAction& change) {
    std::erase_if(held_, [&](const BoundAction& held) { return held.source == change.source; });
    if (change.down) held_.push_back(change);
}

Input HeldActions::inputOf(int player) const {
    Input input;
    for (const BoundAction& held : held_) {
        if (held.player % players_ != player) continue;
        if (held.action == Action::Fire) input.fire = true;
        if (held.action < Action::Fire) input.steering = toward(static_cast<Direction>(held.action));
    }
    return input;
}

bool HeldActions::holds(Action action) const {
    return std::ranges::find(held_, action, &BoundAction::action) != held_.end();
}

} // namespace redoubt
