#include "client/desktop/ui/menu_command.hpp"

namespace redoubt {
namespace {

std::optional<MenuCommand> commandOfLetter(Key key) {
    switch (key) {
    case Key::W: return MenuCommand::Up;
    case Key::D: return MenuCommand::Right;
    case Key::S: return MenuCommand::Down;
    case Key::A: return MenuCommand::Left;
    case Key::Space: return MenuCommand::Accept;
    default: return std::nullopt;
    }
}

std::optional<MenuCommand> commandOf(const KeyEvent& event, bool typing) {
    switch (event.key) {
    case Key::Up: return MenuCommand::Up;
    case Key::Right: return MenuCommand::Right;
    case Key::Down: return MenuCommand::Down;
    case Key::Left: return MenuCommand::Left;
    case Key::Enter:
    case Key::NumpadEnter: return MenuCommand::Accept;
    case Key::Escape: return MenuCommand::Back;
    case Key::Tab: return event.shift ? MenuCommand::Previous : MenuCommand::Next;
    case Key::PageUp: return MenuCommand::PageUp;
    case Key::PageDown: return MenuCommand::PageDown;
    default: return typing || event.control ? std::nullopt : commandOfLetter(event.key);
    }
}

std::optional<MenuCommand> commandOf(PadControl control) {
    if (control < PadControl::A) return static_cast<MenuCommand>(control);
    switch (control) {
    case PadControl::A: return MenuCommand::Accept;
    case PadControl::B: return MenuCommand::Back;
    case PadControl::L: return MenuCommand::PageUp;
    case PadControl::R: return MenuCommand::PageDown;
    default: return std::nullopt;
    }
}

} // namespace

std::optional<MenuCommand> menuCommandOf(const InputEvent& event, bool typing) {
    std::optional<MenuCommand> command;
    if (const KeyEvent* key = keyPressIn(event); key != nullptr && !key->alt)
        command = commandOf(*key, typing);
    if (const auto* pad = std::get_if<PadEvent>(&event); pad != nullptr && pad->down)
        command = commandOf(pad->control);

    // A key that is still held must not answer the next screen too.
    const bool decides = command == MenuCommand::Accept || command == MenuCommand::Back;
    return decides && !isFreshPress(event) ? std::nullopt : command;
}

} // namespace redoubt
