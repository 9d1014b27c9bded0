#pragma once

#include "client/desktop/draw/rect.hpp"

#include <SFML/Window/Keyboard.hpp>

#include <cstdint>
#include <variant>

namespace redoubt {

/// A place on the keyboard, named for what a US layout has there.
using Key = sf::Keyboard::Scancode;

struct KeyEvent {
    Key key{};
    bool down = true;
    bool repeat{};
    bool control{};
    bool shift{};
    bool alt{};
    char letter{}; ///< 'a' to 'z' by the current layout, or 0: for shortcuts such as Ctrl+Z.
};

/// A printable character, as layout and input method made it.
struct TextEvent {
    char32_t character{};
};

enum class PointerAction : std::uint8_t { Down, Move, Up };
enum class PointerButton : std::uint8_t { Left, Right, Middle };

struct PointerEvent {
    PointerAction action{};
    PointerButton button{}; ///< With Down and Up.
    Pixel onScreen;
    Pixel at; ///< In logical pixels.
};

struct WheelEvent {
    int steps{}; ///< Positive away from the user.
    Pixel onScreen;
    Pixel at;
};

/// The directions are those of the stick and of the cross. Buttons are named as on an Xbox pad; further ones
/// follow by number.
enum class PadControl : std::uint8_t { Up, Right, Down, Left, A, B, X, Y, L, R, Select, Start };
inline constexpr int padButtons = 32;
inline constexpr int padControls = static_cast<int>(PadControl::A) + padButtons;

struct PadEvent {
    int pad{}; ///< In the order of plugging in. A pad that comes back has its old number.
    PadControl control{};
    bool down = true;
    bool repeat{};
};

using InputEvent = std::variant<KeyEvent, TextEvent, PointerEvent, WheelEvent, PadEvent>;

/// The event, if it is a key going down or repeating.
inline const KeyEvent* keyPressIn(const InputEvent& event) {
    const auto* key = std::get_if<KeyEvent>(&event);
    return key != nullptr && key->down ? key : nullptr;
}

/// True for a key, a pad's control or a mouse button that has just gone down.
inline bool isFreshPress(const InputEvent& event) {
    if (const auto* key = std::get_if<KeyEvent>(&event)) return key->down && !key->repeat;
    if (const auto* pad = std::get_if<PadEvent>(&event)) return pad->down && !pad->repeat;
    const auto* pointer = std::get_if<PointerEvent>(&event);
    return pointer != nullptr && pointer->action == PointerAction::Down;
}

} // namespace redoubt
