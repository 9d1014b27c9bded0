#pragma once

#include "client/desktop/sound/sounds.hpp"
#include "shared/events.hpp"
#include "shared/scene.hpp"

#include <memory>
#include <span>

namespace redoubt {

/// Plays on a thread of its own, which sleeps while nothing sounds. No call waits for it.
/// With no sound device it stays silent.
class Speaker {
public:
    Speaker();
    ~Speaker();

    void setVolume(int percent);

    /// Also stops what is sounding.
    void setMuted(bool muted);

    void play(Cue cue);

    /// As `listeners` (the own seats, or the followed one) hear them: softer from afar, and from the side.
    /// Call it every frame of a match, also with no events: the countdown follows from the scene.
    void play(std::span<const Event> events, const Scene& scene, std::span<const TankId> listeners);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace redoubt
