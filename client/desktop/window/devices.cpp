#include "client/desktop/window/devices.hpp"

#include "client/desktop/input/control_names.hpp"

#include <SFML/Window/Clipboard.hpp>
#include <SFML/Window/Joystick.hpp>

#include <cctype>

namespace redoubt {
namespace {

std::string utf8Of(const sf::String& text) {
    const auto bytes = text.toUtf8();
    return {bytes.begin(), bytes.end()};
}

std::optional<InputEvent> pointerEvent(PointerAction action, const sf::Event::MouseButtonEvent& mouse) {
    if (mouse.button > sf::Mouse::Middle) return std::nullopt;
    return PointerEvent{action, static_cast<PointerButton>(mouse.button), {mouse.x, mouse.y}};
}

std::string labelByLayout(Key key) {
    const bool printsCharacter =
        key <= Key::Num0 || (key >= Key::Hyphen && key <= Key::Slash) || key == Key::NonUsBackslash;
    const sf::String description = printsCharacter ? sf::Keyboard::getDescription(key) : sf::String{};
    if (description.getSize() != 1) return std::string{keyName(key)};
    std::string label = utf8Of(description);
    if (label.size() == 1) label[0] = static_cast<char>(std::toupper(label[0]));
    return label;
}

PadReading readPad(unsigned device) {
    using Joystick = sf::Joystick;
    const auto axis = [device](Joystick::Axis which) {
        return static_cast<int>(Joystick::getAxisPosition(device, which));
    };
    const Joystick::Identification identity = Joystick::getIdentification(device);
    PadReading reading{static_cast<int>(device),
                       utf8Of(identity.name),
                       {axis(Joystick::X), axis(Joystick::Y)},
                       {axis(Joystick::PovX), axis(Joystick::PovY)}};

    // Sony's pads count their triggers as buttons 6 and 7, ahead of Select and Start.
    constexpr unsigned sony = 0x054c;
    for (unsigned button = 0; button < padButtons; ++button) {
        const bool swapped = identity.vendorId == sony && button >= 6 && button < 10;
        const unsigned other = button < 8 ? button + 2 : button - 2;
        reading.buttons[button] = Joystick::isButtonPressed(device, swapped ? other : button);
    }
    return reading;
}

} // namespace

std::optional<InputEvent> EventTranslator::translate(const sf::Event& event) {
    switch (event.type) {
    case sf::Event::KeyPressed: return keyEvent(event.key, true);
    case sf::Event::KeyReleased: return keyEvent(event.key, false);
    case sf::Event::TextEntered:
        if (event.text.unicode < U' ' || event.text.unicode == U'\x7f') return std::nullopt;
        return TextEvent{event.text.unicode};
    case sf::Event::MouseButtonPressed: return pointerEvent(PointerAction::Down, event.mouseButton);
    case sf::Event::MouseButtonReleased: return pointerEvent(PointerAction::Up, event.mouseButton);
    case sf::Event::MouseMoved:
        return PointerEvent{.action = PointerAction::Move,
                            .onScreen = {event.mouseMove.x, event.mouseMove.y}};
    case sf::Event::MouseWheelScrolled: {
        if (event.mouseWheelScroll.wheel == sf::Mouse::VerticalWheel) wheel_ += event.mouseWheelScroll.delta;
        const int steps = static_cast<int>(wheel_);
        wheel_ -= static_cast<float>(steps);
        if (steps == 0) return std::nullopt;
        return WheelEvent{steps, {event.mouseWheelScroll.x, event.mouseWheelScroll.y}};
    }
    default: return std::nullopt;
    }
}

KeyEvent EventTranslator::keyEvent(const sf::Event::KeyEvent& key, bool down) {
    const bool repeat = down && !held_.insert(key.scancode).second;
    if (!down) held_.erase(key.scancode);

    // On a layout without Latin letters, shortcuts go by the place of the key.
    static_assert(sf::Keyboard::A == 0 && Key::A == 0);
    const int index =
        key.code == sf::Keyboard::Unknown ? static_cast<int>(key.scancode) : static_cast<int>(key.code);
    const char letter = index >= 0 && index <= 'z' - 'a' ? static_cast<char>('a' + index) : '\0';
    return {key.scancode, down, repeat, key.control, key.shift, key.alt, letter};
}

void EventTranslator::forgetReleasedKeys() {
    std::erase_if(held_, [](Key key) { return !sf::Keyboard::isKeyPressed(key); });
}

std::vector<PadReading> readPads() {
    std::vector<PadReading> readings;
    for (unsigned device = 0; device < sf::Joystick::Count; ++device) {
        // Motion sensors pose as joysticks without buttons.
        if (sf::Joystick::isConnected(device) && sf::Joystick::getButtonCount(device) > 0)
            readings.push_back(readPad(device));
    }
    return readings;
}

WindowServices realWindowServices() {
    return {labelByLayout, [] { return utf8Of(sf::Clipboard::getString()); }};
}

} // namespace redoubt
