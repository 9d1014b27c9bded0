#include "client/desktop/sound/sounds.hpp"

#include "client/desktop/sound/synth.hpp"

#include <initializer_list>

namespace redoubt {
namespace {

using enum Waveform;

struct Recipe {
    double peak{};
    Tones tones;
};

Tones together(std::initializer_list<Tones> parts) {
    Tones all;
    for (const Tones& part : parts) all.insert(all.end(), part.begin(), part.end());
    return all;
}

/// A tune with a second voice and a bass.
Recipe trio(double beat, std::string_view lead, std::string_view second, std::string_view bass) {
    return {0.5, together({tune(Pulse, beat, 1, lead), tune(Square, beat, 0.35, second),
                           tune(Triangle, beat, 1.1, bass)})};
}

Tones boom(double start, double length, double hertz) {
    return {{Noise, start, length / 5, hertz * 3, hertz, 0.7, 3},
            {Noise, start, length, hertz, hertz / 9, 1, 3.5},
            {Triangle, start, length / 2, 130, 35, 1, 3}};
}

Recipe recipeOf(Cue cue) {
    switch (cue) {
    case Cue::Move: return {0.16, tune(Pulse, 0.035, 1, "A5")};
    case Cue::Accept: return {0.24, tune(Pulse, 0.045, 1, "D5 A5 -")};
    case Cue::Back: return {0.22, tune(Pulse, 0.045, 1, "A4 D4 -")};
    case Cue::Refuse: return {0.2, tune(Square, 0.05, 1, "D#3 . D3 - -")};
    case Cue::Pause: return {0.3, tune(Triangle, 0.07, 1, "A5 F5 D5 A5 - -")};
    case Cue::Chat: return {0.25, tune(Triangle, 0.055, 1, "E6 B5 -")};
    case Cue::Tally: return {0.16, tune(Square, 0.03, 1, "D6")};
    case Cue::Title:
        return trio(0.1, "D4 . D4 A4 - - G4 A4 C5 - B4 G4 D5 - - - - -",
                    "A3 . A3 F4 - - E4 F4 E4 - G4 D4 F#4 - - - - -",
                    "D3 . D3 D3 - - C3 D3 C3 - G2 - D3 - - - - -");
    case Cue::HighScore:
        return trio(0.07, "D5 F#5 A5 D6 E5 G5 B5 E6 F#5 A5 D6 F#6 - - D6 - F#6 - - - - -",
                    "A4 - - - B4 - - - D5 - - - - - A5 - A5 - - - - -",
                    "D3 - - - E3 - - - F#3 - - - A3 - - - D4 - - - - -");
    case Cue::Shot:
        return {0.4,
                {{Square, 0, 0.11, 820, 130, 0.6, 3},
                 {Noise, 0, 0.06, 9000, 2000, 0.8, 4},
                 {Triangle, 0, 0.1, 190, 60}}};
    case Cue::DistantShot:
        return {0.17, {{Pulse, 0, 0.08, 480, 110, 0.6, 3}, {Noise, 0, 0.05, 3500, 1200, 0.7, 4}}};
    case Cue::Brick:
        return {0.3, {{Noise, 0, 0.09, 2600, 700, 1, 3}, {Noise, 0.04, 0.1, 4200, 1100, 0.4, 4}}};
    case Cue::Wall:
        return {0.2,
                {{Triangle, 0, 0.07, 1250, 1180, 1, 5},
                 {Square, 0, 0.04, 1870, 1800, 0.3, 5},
                 {Noise, 0, 0.025, 8000, 6000}}};
    case Cue::Armour:
        return {0.34,
                {{Square, 0, 0.16, 620, 590, 0.6, 5},
                 {Square, 0, 0.13, 905, 870, 0.5, 5},
                 {Noise, 0, 0.04, 7000, 3000}}};
    case Cue::Shield:
        return {0.28, {{Triangle, 0, 0.14, 900, 2300, 1, 3}, {Triangle, 0, 0.14, 930, 2420, 0.7, 3}}};
    case Cue::Explosion: return {0.62, boom(0, 0.55, 2400)};
    case Cue::OwnLoss: return {0.75, together({boom(0, 0.9, 1900), {{Pulse, 0.05, 0.7, 520, 70, 0.3, 2}}})};
    case Cue::BaseHit: return {0.55, together({boom(0, 0.3, 1200), tune(Square, 0.07, 0.25, "A5 F5 A5 F5")})};
    case Cue::BaseLoss:
        return {0.85, together({boom(0, 0.7, 2200), boom(0.2, 0.7, 1700), boom(0.45, 1.3, 1300)})};
    case Cue::Spawn: return {0.2, tune(Triangle, 0.04, 1, "D5 A5 E5 B5 F#5 D6 -")};
    case Cue::PickupAppeared: return {0.28, tune(Triangle, 0.055, 1, "A5 E6 C#6 A6 - -")};
    case Cue::PickupTaken: return {0.34, tune(Pulse, 0.04, 1, "D5 F#5 A5 D6 A5 D6 F#6 - -")};
    case Cue::ExtraLife:
        return trio(0.07, "A5 B5 D6 - B5 D6 F#6 - - -", "F#5 G5 A5 - G5 B5 D6 - - -",
                    "D4 - - - G4 - D4 - - -");
    case Cue::FlagTaken: return {0.36, tune(Pulse, 0.07, 1, "G4 C5 G5 - -")};
    case Cue::FlagLost: return {0.3, tune(Square, 0.1, 1, "G#5 D5 G#5 D5")};
    case Cue::FlagReturned: return {0.36, tune(Triangle, 0.08, 1, "G5 E5 C5 E5 - -")};
    case Cue::Captured:
        return trio(0.075, "G4 G4 C5 - E5 D5 G5 - - -", "E4 E4 G4 - C5 B4 D5 - - -",
                    "C3 - C3 - C3 - G3 - - -");
    case Cue::Count: return {0.24, tune(Square, 0.12, 1, "A4")};
    case Cue::Start:
        return trio(0.075, "A5 - - . D5 F5 A5 G5 A5 D6 - - -", "A4 - - . A4 D5 F5 E5 F5 A5 - - -",
                    "D3 - - . D3 - C3 - A2 D3 - - -");
    case Cue::Victory:
        return trio(0.1, "A4 D5 F#5 A5 - F#5 G5 - B5 A5 - E5 F#5 - D6 - - - - -",
                    "F#4 A4 D5 F#5 - D5 D5 - G5 E5 - C#5 D5 - F#5 - - - - -",
                    "D3 - - D3 - - G3 - - A3 - - A2 - D3 - - - - -");
    case Cue::Defeat: break;
    }
    return trio(0.15, "A4 - G4 F4 - E4 F4 - C#4 D4 - - - -", "F4 - E4 D4 - C4 D4 - A3 A3 - - - -",
                "D3 - - A#2 - - G2 - A2 D2 - - - -");
}

} // namespace

std::vector<std::int16_t> samplesOf(Cue cue) {
    const Recipe recipe = recipeOf(cue);
    return synthesise(recipe.tones, recipe.peak);
}

} // namespace redoubt
