#include "client/desktop/sound/voices.hpp"

#include "client/desktop/sound/synth.hpp"

#include <cmath>

namespace redoubt {

bool Voices::works() {
    // SFML has no way to ask, but without a device nothing ever starts to play.
    play({Cue::BaseLoss}, 0);
    return choirs_[Cue::BaseLoss].voices.front().getStatus() == sf::Sound::Playing;
}

void Voices::play(const Heard& sound, float volume) {
    Choir& choir = choirs_[sound.cue];
    if (choir.played == 0) {
        const std::vector<std::int16_t> samples = samplesOf(sound.cue);
        choir.buffer.loadFromSamples(samples.data(), samples.size(), 1, samplesPerSecond);
        for (sf::Sound& voice : choir.voices) voice.setBuffer(choir.buffer);
    }

    sf::Sound& voice = choir.voices[choir.played++ % choir.voices.size()];
    voice.stop();
    voice.setPosition(sound.pan, 0, -std::sqrt(1 - sound.pan * sound.pan));
    voice.setVolume(100 * volume * sound.loudness);
    voice.play();
}

} // namespace redoubt
