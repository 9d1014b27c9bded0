#pragma once

#include "platform/time.hpp"

#include <array>
#include <cstdint>

namespace redoubt {

/// Counts durations of up to an hour to within 3%. The server's TimeHistogram, which must fit a message, is
/// too coarse and too short for a verdict.
class Distribution {
public:
    void add(Duration duration);
    /// Adds a wait in which something was due every `period`, once for each time that it was due. A stall
    /// then weighs as much as it lasted, although it gives a single sample.
    void addWait(Duration wait, Duration period);
    Distribution& operator+=(const Distribution& other);

    std::uint64_t count() const { return count_; }
    /// What `share` (0 to 1) of the durations stay within.
    Duration quantile(double share) const;

private:
    static constexpr int fineBits = 5;
    static constexpr int bucketCount = (33 - fineBits) << fineBits;

    std::array<std::uint64_t, bucketCount> buckets_{};
    std::uint64_t count_{};
    Duration longest_{};
};

} // namespace redoubt
