#pragma once

#include "protocol/replay/replay_file.hpp"

#include <memory>

namespace redoubt {

/// Plays a replay from its file, with one chunk in memory. Damage only makes it end earlier.
class Replay {
public:
    /// Stands at the first frame. Throws FileError, which names the file and the cause.
    explicit Replay(const std::filesystem::path& path);

    const ReplayOpening& opening() const { return file_.opening; }
    Soundness soundness() const { return file_.soundness; }
    Tick firstTick() const { return file_.frames.front().first; }
    Tick lastTick() const { return file_.frames.back().last; }

    const ReplayFrame& frame() const { return frame_; }

    /// To the next frame, which in a client's recording may be several ticks on. False at the end.
    bool advance();

    /// To the last frame at or before `tick`, or else to the first.
    void seek(Tick tick);

    /// Kills, captures and fallen bases.
    std::vector<Event> marks();

private:
    /// Both return false, and leave the frame as it was, where the file stops being sound.
    bool enter(std::size_t chunk);
    bool decodeNext(Tick latest);

    void endBefore(std::size_t chunk);

    replay::File file_;
    ReplayFrame frame_;
    std::size_t chunk_{};
    std::unique_ptr<const std::string> bytes_; ///< Held apart, so that `rest_` outlives a move.
    replay::Source rest_;
};

} // namespace redoubt
