#include "client/core/frame_clock.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace redoubt {
namespace {

/// After such a gap in the snapshots, either side may have stood still, and old measurements mean nothing.
constexpr Duration longestGap = std::chrono::milliseconds{400};
constexpr double longestGapInFrames = toSeconds(longestGap) * ticksPerSecond;
constexpr double longestLead = frameWindow - 8;

// The input clock is left alone while it is between none and `mostSpare` frames ahead of what is needed.
constexpr double usualSpare = 0.6;
constexpr double mostSpare = 1.4;

} // namespace

void RecentPeak::TopTwo::add(double sample) {
    second = std::max(second, std::min(first, sample));
    first = std::max(first, sample);
}

void RecentPeak::add(double sample) {
    if (samples_++ % samplesPerHalf == 0) older_ = std::exchange(newer_, {});
    newer_.add(sample);
}

double RecentPeak::value() const {
    constexpr int enoughToSpareOne = 8;
    TopTwo both = older_;
    both.add(newer_.first);
    both.add(newer_.second);
    return samples_ < enoughToSpareOne ? both.first : both.second;
}

void GlidingOffset::aimAt(double target, double now) {
    constexpr double furthestGlide = 8;
    current_ = at(now);
    since_ = now;
    target_ = target;
    if (std::abs(target_ - current_) > furthestGlide) current_ = target_;
}

double GlidingOffset::at(double now) const {
    const double gap = target_ - current_;
    const double rate = std::clamp(std::abs(gap) / 30, 0.03, 0.2);
    const double reach = rate * std::max(now - since_, 0.0);
    return current_ + std::clamp(gap, -reach, reach);
}

FrameClock::FrameClock(Instant now, Duration roundTrip)
    : origin_(now), lead_(std::min(toSeconds(roundTrip) * ticksPerSecond + 1, longestLead)) {}

void FrameClock::snapshotArrived(Frame frame, Instant now) {
    const double time = localTime(now);
    const double arrival = static_cast<double>(frame) - time;
    if (!running() || now - newestAt_ > longestGap) {
        restart(arrival, now);
    } else {
        // Until this one came, the view could not have gone past the one before.
        viewWaits_.add(time - static_cast<double>(newest_));
        view_.aimAt(-viewWaits_.value() - usualSpare, time);
    }
    newest_ = frame;
    newestAt_ = now;
    arrivals_.add(arrival);

    double target = inputNeeds_.empty() ? arrivals_.value() + lead_ : input_.target();
    if (!inputNeeds_.empty()) {
        const double spare = target - inputNeeds_.value();
        if (spare < -0.1 || spare > mostSpare) target = inputNeeds_.value() + usualSpare;
    }
    // Inputs that are too far off are not acknowledged, so they could never set the clock right.
    target = std::clamp(target, arrivals_.value(), arrivals_.value() + longestLead);
    if (!inputNeeds_.empty()) lead_ = target - arrivals_.value();
    input_.aimAt(target, time);
}

void FrameClock::inputArrived(Frame frame, Instant sentAt) {
    // The input for a frame is sampled when the clock passes the frame before it.
    if (sentAt >= restartedAt_) inputNeeds_.add(static_cast<double>(frame - 1) - localTime(sentAt));
}

double FrameClock::inputTime(Instant now) const {
    const double time = localTime(now);
    return std::min(time + input_.at(time), furthestInputTime());
}

bool FrameClock::stalled(Instant now) const {
    return inputTime(now) >= furthestInputTime();
}

double FrameClock::viewTime(Instant now) const {
    const double time = localTime(now);
    return time + view_.at(time);
}

double FrameClock::localTime(Instant instant) const {
    return toSeconds(instant - origin_) / toSeconds(tickPeriod);
}

double FrameClock::furthestInputTime() const {
    return static_cast<double>(newest_) + std::min(lead_ + longestGapInFrames, frameWindow - 2.0);
}

void FrameClock::restart(double arrival, Instant now) {
    restartedAt_ = now;
    arrivals_ = inputNeeds_ = viewWaits_ = {};
    input_.jumpTo(arrival + lead_);
    view_.jumpTo(arrival - 2);
}

} // namespace redoubt
