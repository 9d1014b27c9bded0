#pragma once

#include "platform/time.hpp"

#include <array>
#include <cstdint>

namespace redoubt {

/// Counts durations in buckets whose bounds double every fourth step, from 1 microsecond to about a second.
struct TimeHistogram {
    static constexpr int bucketsPerDoubling = 4;
    static constexpr int bucketCount = 82;

    /// The longest duration that a bucket takes. The last takes all longer ones too.
    static Duration upperBound(int bucket);

    void add(Duration duration);
    std::uint64_t count() const;
    /// The bound that at least `share` (0 to 1) of the durations stay within; zero if there are none.
    Duration quantile(double share) const;
    /// What was added after `earlier` was copied from this.
    TimeHistogram since(const TimeHistogram& earlier) const;

    bool operator==(const TimeHistogram&) const = default;

    std::array<std::uint64_t, bucketCount> buckets{};
    std::uint64_t totalNanoseconds{};
};

} // namespace redoubt
