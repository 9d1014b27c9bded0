#include "client/desktop/input/control_names.hpp"

#include <algorithm>
#include <array>

namespace redoubt {
namespace {

// clang-format off
constexpr auto keyNames = std::to_array<std::string_view>({
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P", "Q", "R", "S", "T", "U",
    "V", "W", "X", "Y", "Z", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "Enter", "Escape",
    "Backspace", "Tab", "Space", "Hyphen", "Equal", "Left Bracket", "Right Bracket", "Backslash",
    "Semicolon", "Apostrophe", "Grave", "Comma", "Period", "Slash", "F1", "F2", "F3", "F4", "F5", "F6",
    "F7", "F8", "F9", "F10", "F11", "F12", "F13", "F14", "F15", "F16", "F17", "F18", "F19", "F20", "F21",
    "F22", "F23", "F24", "Caps Lock", "Print Screen", "Scroll Lock", "Pause", "Insert", "Home", "Page Up",
    "Delete", "End", "Page Down", "Right", "Left", "Down", "Up", "Num Lock", "Num Divide", "Num Multiply",
    "Num Minus", "Num Plus", "Num Equal", "Num Enter", "Num Decimal", "Num 1", "Num 2", "Num 3", "Num 4",
    "Num 5", "Num 6", "Num 7", "Num 8", "Num 9", "Num 0", "Second Backslash", "Application", "Execute",
    "Mode Change", "Help", "Menu", "Select", "Redo", "Undo", "Cut", "Copy", "Paste", "Volume Mute",
    "Volume Up", "Volume Down", "Media Play Pause", "Media Stop", "Media Next", "Media Previous",
    "Left Ctrl", "Left Shift", "Left Alt", "Left System", "Right Ctrl", "Right Shift", "Right Alt",
    "Right System"});
// clang-format on
static_assert(Key::A == 0 && keyNames.size() == Key::RSystem + 1, "one name a scan code, in their order");

constexpr auto padNames = std::to_array<std::string_view>(
    {"Up", "Right", "Down", "Left", "A", "B", "X", "Y", "L", "R", "Select", "Start"});

} // namespace

std::string_view keyName(Key key) {
    const auto index = static_cast<std::size_t>(key);
    return index < keyNames.size() ? keyNames[index] : std::string_view{};
}

std::optional<Key> keyNamed(std::string_view name) {
    const auto* const found = std::ranges::find(keyNames, name);
    if (found == keyNames.end()) return std::nullopt;
    return static_cast<Key>(found - keyNames.begin());
}

std::string padControlName(PadControl control) {
    const auto index = static_cast<std::size_t>(control);
    if (index < padNames.size()) return std::string{padNames[index]};
    return "Button " + std::to_string(index - static_cast<std::size_t>(PadControl::A) + 1);
}

std::optional<PadControl> padControlNamed(std::string_view name) {
    for (int index = 0; index < padControls; ++index) {
        const auto control = static_cast<PadControl>(index);
        if (padControlName(control) == name) return control;
    }
    return std::nullopt;
}

} // namespace redoubt
