#pragma once

#include "client/desktop/sound/hearing.hpp"

#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>

#include <array>
#include <map>

namespace redoubt {

/// Holds the sound device open for as long as it lives, during which the device's mixer keeps waking.
class Voices {
public:
    /// False if there is no device.
    bool works();

    void play(const Heard& sound, float volume);

private:
    /// A cue has its own few voices, so that a hail of shots never cuts a jingle short.
    struct Choir {
        sf::SoundBuffer buffer;
        std::array<sf::Sound, 3> voices;
        std::size_t played{};
    };

    std::map<Cue, Choir> choirs_;
};

} // namespace redoubt
