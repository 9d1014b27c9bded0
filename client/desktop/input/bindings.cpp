#include "client/desktop/input/bindings.hpp"

#include <algorithm>

namespace redoubt {
namespace {

constexpr std::size_t slotOf(int player, Action action) {
    return player * countOf<Action> + static_cast<std::size_t>(action);
}

template <class Slots>
void assign(Slots& slots, std::size_t slot, typename Slots::value_type value) {
    if (value) std::ranges::replace(slots, value, typename Slots::value_type{slots[slot]});
    slots[slot] = value;
}

} // namespace

Bindings::Bindings()
    : keys_{Key::W, Key::D,  Key::S,   Key::A,  Key::Space, Key::Tab,  Key::T,    Key::Y,
            Key::P, Key::F3, Key::F11, Key::Up, Key::Right, Key::Down, Key::Left, Key::Enter},
      controls_{PadControl::Up,     PadControl::Right, PadControl::Down, PadControl::Left, PadControl::A,
                PadControl::Select, PadControl::Y,     std::nullopt,     PadControl::Start} {}

std::optional<Key> Bindings::key(int player, Action action) const {
    return keys_[slotOf(player, action)];
}

std::optional<PadControl> Bindings::control(Action action) const {
    return controls_[slotOf(0, action)];
}

void Bindings::bind(int player, Action action, std::optional<Key> key) {
    assign(keys_, slotOf(player, action), key);
}

void Bindings::bind(Action action, std::optional<PadControl> control) {
    assign(controls_, slotOf(0, action), control);
}

std::optional<BoundAction> Bindings::actionOf(const InputEvent& event) const {
    if (const auto* key = std::get_if<KeyEvent>(&event); key != nullptr && !key->repeat) {
        const std::size_t slot = std::ranges::find(keys_, std::optional{key->key}) - keys_.begin();
        if (slot == keys_.size()) return std::nullopt;
        return BoundAction{static_cast<Action>(slot % countOf<Action>),
                           static_cast<int>(slot / countOf<Action>), key->down, key->key};
    }
    if (const auto* pad = std::get_if<PadEvent>(&event); pad != nullptr && !pad->repeat) {
        const std::size_t slot =
            std::ranges::find(controls_, std::optional{pad->control}) - controls_.begin();
        if (slot == controls_.size()) return std::nullopt;
        return BoundAction{static_cast<Action>(slot), (pad->pad + 1) % localPlayers, pad->down,
                           Key::ScancodeCount + pad->pad * padControls + static_cast<int>(pad->control)};
    }
    return std::nullopt;
}

} // namespace redoubt
