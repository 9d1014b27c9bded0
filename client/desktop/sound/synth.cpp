#include "client/desktop/sound/synth.hpp"

#include "shared/random.hpp"
#include "shared/text.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace redoubt {
namespace {

/// Points averaged for each sample, which takes the harshest aliases off square waves.
constexpr int oversampling = 4;

// Ramps, so that no tone clicks.
constexpr double attackSeconds = 0.002;
constexpr double releaseSeconds = 0.012;

double hertzOf(std::string_view note) {
    constexpr std::string_view scale = "C.D.EF.G.A.B";
    constexpr int concertA = 4 * 12 + 9;
    const int semitone =
        (note.back() - '0') * 12 + static_cast<int>(scale.find(note.front())) + (note[1] == '#' ? 1 : 0);
    return 440 * std::exp2((semitone - concertA) / 12.0);
}

/// Each has a mean of 0.
double waveAt(Waveform wave, double cycles) {
    const double phase = cycles - std::floor(cycles);
    switch (wave) {
    case Waveform::Square: return phase < 0.5 ? 1 : -1;
    case Waveform::Pulse: return phase < 0.25 ? 1.2 : -0.4;
    case Waveform::Triangle: return 4 * std::abs(phase - 0.5) - 1;
    case Waveform::Noise: break;
    }
    return Dice{static_cast<std::uint64_t>(cycles)}.between(-100, 100) / 100.0;
}

void mixIn(const Tone& tone, std::vector<double>& mix) {
    const auto first = static_cast<std::size_t>(tone.start * samplesPerSecond);
    const auto count = static_cast<std::size_t>(tone.length * samplesPerSecond);
    mix.resize(std::max(mix.size(), first + count + 1));

    const double slide = std::pow(tone.toHertz / tone.fromHertz, 1.0 / static_cast<double>(count));
    const double fall = std::exp(-tone.decay / static_cast<double>(count));
    double hertz = tone.fromHertz;
    double level = tone.level;
    double cycles = 0;
    for (std::size_t index = 0; index < count; ++index) {
        double sum = 0;
        for (int point = 0; point < oversampling; ++point) {
            cycles += hertz / (samplesPerSecond * oversampling);
            sum += waveAt(tone.wave, cycles);
        }
        const double time = static_cast<double>(index) / samplesPerSecond;
        const double ramp = std::min({1.0, time / attackSeconds, (tone.length - time) / releaseSeconds});
        mix[first + index] += sum / oversampling * level * ramp;
        hertz *= slide;
        level *= fall;
    }
}

/// Rolls off what is above about 6 kHz.
void soften(std::vector<double>& mix) {
    constexpr double response = 0.55;
    double smoothed = 0;
    for (double& sample : mix) sample = smoothed += response * (sample - smoothed);
}

} // namespace

Tones tune(Waveform wave, double beat, double level, std::string_view notes) {
    Tones tones;
    double time = 0;
    for (const std::string_view word : piecesOf(notes, " ")) {
        if (word == "-") {
            tones.back().length += beat;
        } else if (word != ".") {
            tones.push_back({wave, time, beat, hertzOf(word), hertzOf(word), level, 1.4});
        }
        time += beat;
    }
    return tones;
}

std::vector<std::int16_t> synthesise(std::span<const Tone> tones, double peak) {
    std::vector<double> mix;
    for (const Tone& tone : tones) mixIn(tone, mix);
    soften(mix);

    double loudest = std::numeric_limits<double>::min();
    for (const double sample : mix) loudest = std::max(loudest, std::abs(sample));
    std::vector<std::int16_t> samples(mix.size());
    std::ranges::transform(mix, samples.begin(), [&](double sample) {
        return static_cast<std::int16_t>(sample / loudest * peak * std::numeric_limits<std::int16_t>::max());
    });
    return samples;
}

} // namespace redoubt
