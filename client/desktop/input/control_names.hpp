#pragma once

#include "client/desktop/input/input_event.hpp"

#include <optional>
#include <string>
#include <string_view>

// The names under which bindings are saved. They never change, whatever SFML's numbers do.

namespace redoubt {

/// Such as "W", "Space" or "Left Shift". Empty for Key::Unknown.
std::string_view keyName(Key key);
std::optional<Key> keyNamed(std::string_view name);

/// Such as "Up", "A" or "Button 12".
std::string padControlName(PadControl control);
std::optional<PadControl> padControlNamed(std::string_view name);

} // namespace redoubt
