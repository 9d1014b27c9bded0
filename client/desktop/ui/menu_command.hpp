#pragma once

#include "client/desktop/input/input_event.hpp"

#include <optional>

namespace redoubt {

/// What a key or a pad means in a menu. The first four are in the order of Direction.
enum class MenuCommand : std::uint8_t {
    Up,
    Right,
    Down,
    Left,
    Accept,
    Back,
    Next,
    Previous,
    PageUp,
    PageDown
};

/// Without `typing`, the keys in the places of W, A, S, D and Space count too.
std::optional<MenuCommand> menuCommandOf(const InputEvent& event, bool typing = false);

} // namespace redoubt
