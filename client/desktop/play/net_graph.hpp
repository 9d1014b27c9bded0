#pragma once

#include "client/core/threaded_session.hpp"
#include "client/desktop/draw/canvas.hpp"

#include <deque>

namespace redoubt {

/// The gaps between snapshots as bars, with the figures of the last second.
class NetGraph {
public:
    /// Once a frame.
    void note(std::span<const SnapshotSample> samples, const SessionStats& stats, Instant now);
    void draw(Canvas& canvas, const SessionView& view) const;

private:
    struct Rates {
        double frames{};
        double kilobitsIn{};
        double kilobitsOut{};
        double lossPercent{};
    };

    std::deque<SnapshotSample> samples_; ///< The newest last.
    Instant countingSince_;
    SessionStats counted_; ///< As of `countingSince_`.
    int frames_{};
    Rates rates_;
};

} // namespace redoubt
