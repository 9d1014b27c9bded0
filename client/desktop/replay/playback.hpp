#pragma once

#include "protocol/replay/replay.hpp"

namespace redoubt {

/// A replay's clock: pause, speed, steps and jumps.
class Playback {
public:
    /// Throws FileError.
    explicit Playback(const std::filesystem::path& file);

    const Replay& replay() const { return replay_; }
    const std::vector<Event>& marks() const { return marks_; }

    /// In ticks, and between two frames while it plays.
    double position() const { return position_; }
    Scene scene() const;

    bool paused() const { return paused_; }
    /// From the end, playing starts again at the beginning.
    void togglePause();

    /// 0.25 to 16.
    double speed() const;
    void changeSpeed(int doublings);

    /// Returns the events that it passed. It pauses at the end.
    std::vector<Event> play(double seconds);

    // Both pause.
    std::vector<Event> stepOn();
    void stepBack();

    void seek(Tick tick);

    /// To a moment before the next mark (`step` 1) or the one before (-1), if there is one.
    void seekMark(int step);

private:
    std::vector<Event> moveTo(double position);

    Replay replay_;
    std::vector<Event> marks_;
    Scene previous_; ///< The frame before the replay's own.
    double position_{};
    int doublings_{};
    bool paused_{};
};

} // namespace redoubt
