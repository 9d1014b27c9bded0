#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace redoubt {

/// The first ones are for what no event stands for; a Speaker picks the others itself.
enum class Cue : std::uint8_t {
    Move,
    Accept,
    Back,
    Refuse,
    Pause,
    Chat,
    Tally,
    Title,
    HighScore,

    Shot,
    DistantShot,
    Brick,
    Wall,
    Armour,
    Shield,
    Explosion,
    OwnLoss,
    BaseHit,
    BaseLoss,
    Spawn,
    PickupAppeared,
    PickupTaken,
    ExtraLife,
    FlagTaken,
    FlagLost,
    FlagReturned,
    Captured,
    Count,
    Start,
    Victory,
    Defeat,
};

/// Synthesised anew on each call.
std::vector<std::int16_t> samplesOf(Cue cue);

} // namespace redoubt
