#pragma once

#include <chrono>

namespace redoubt {

/// Monotonic and 64 bits wide. Logic takes an Instant as an argument; only the loops read the clock.
struct Clock : std::chrono::steady_clock {};
using Instant = Clock::time_point;
using Duration = Clock::duration;

constexpr double toSeconds(Duration duration) {
    return std::chrono::duration<double>(duration).count();
}

constexpr double toMilliseconds(Duration duration) {
    return std::chrono::duration<double, std::milli>(duration).count();
}

constexpr Duration fromSeconds(double seconds) {
    return std::chrono::duration_cast<Duration>(std::chrono::duration<double>(seconds));
}

} // namespace redoubt
