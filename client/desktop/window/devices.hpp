#pragma once

#include "client/desktop/app/context.hpp"
#include "client/desktop/input/gamepads.hpp"

#include <SFML/Window/Event.hpp>

#include <set>

namespace redoubt {

/// Turns SFML's events into ours, and tells repeats from presses.
class EventTranslator {
public:
    std::optional<InputEvent> translate(const sf::Event& event);

    /// After a time without the focus, in which releases went to another window.
    void forgetReleasedKeys();

private:
    KeyEvent keyEvent(const sf::Event::KeyEvent& key, bool down);

    std::set<Key> held_;
    float wheel_{}; ///< What is left of a step, from a touchpad.
};

/// As of the last poll for events.
std::vector<PadReading> readPads();

WindowServices realWindowServices();

} // namespace redoubt
