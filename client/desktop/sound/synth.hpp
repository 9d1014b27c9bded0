#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace redoubt {

inline constexpr int samplesPerSecond = 44100;

enum class Waveform : std::uint8_t { Square, Pulse, Triangle, Noise };

struct Tone {
    Waveform wave{};
    double start{};  ///< In seconds.
    double length{}; ///< In seconds.
    double fromHertz{};
    double toHertz{}; ///< It slides there evenly in pitch.
    double level = 1;
    double decay = 3; ///< By its end it has fallen to e to the minus this.
};

using Tones = std::vector<Tone>;

/// `notes` has a word for each `beat` (in seconds): a note such as "F#4", "-" to hold it, or "." for a rest.
Tones tune(Waveform wave, double beat, double level, std::string_view notes);

/// Mono, starting and ending in silence, and with its loudest sample at `peak` (0 to 1) of full scale.
std::vector<std::int16_t> synthesise(std::span<const Tone> tones, double peak);

} // namespace redoubt
