#pragma once

#include "protocol/frame.hpp"

#include <array>
#include <limits>
#include <optional>

namespace redoubt {

/// The second highest of the recent samples, so that a single stray one counts for nothing.
class RecentPeak {
public:
    void add(double sample);
    bool empty() const { return samples_ == 0; }
    double value() const;

private:
    static constexpr int samplesPerHalf = 40;
    static constexpr double none = std::numeric_limits<double>::lowest();

    struct TopTwo {
        double first = none;
        double second = none;

        void add(double sample);
    };

    TopTwo older_;
    TopTwo newer_;
    std::int64_t samples_{};
};

/// A clock's distance from local time, in frames. It follows its target by running a little fast or slow.
class GlidingOffset {
public:
    void jumpTo(double offset) { current_ = target_ = offset; }
    void aimAt(double target, double now);
    double at(double now) const;
    double target() const { return target_; }

private:
    double current_{};
    double target_{};
    double since_{};
};

/// Keeps two clocks in step with the server's frames. The input clock runs just far enough ahead for inputs
/// to arrive in time; the view clock just far enough behind for snapshots to have arrived.
class FrameClock {
public:
    FrameClock(Instant now, Duration roundTrip);

    /// Give only the newest of the snapshots that came at once.
    void snapshotArrived(Frame frame, Instant now);
    /// An input sent at `sentAt` found the server about to simulate `frame`.
    void inputArrived(Frame frame, Instant sentAt);

    bool running() const { return newest_ != noFrame; }
    /// Stands still when snapshots have stopped for a while.
    double inputTime(Instant now) const;
    bool stalled(Instant now) const;
    double viewTime(Instant now) const;

private:
    double localTime(Instant instant) const;
    double furthestInputTime() const;
    void restart(double arrival, Instant now);

    Instant origin_;
    Instant restartedAt_;
    Instant newestAt_;
    Frame newest_ = noFrame;
    double lead_; ///< Of the input clock over the snapshots as they arrive.
    RecentPeak arrivals_;
    RecentPeak inputNeeds_;
    RecentPeak viewWaits_;
    GlidingOffset input_;
    GlidingOffset view_;
};

} // namespace redoubt
