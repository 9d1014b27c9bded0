#include "protocol/time_histogram.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace redoubt {

Duration TimeHistogram::upperBound(int bucket) {
    const double microseconds = std::exp2(static_cast<double>(bucket) / bucketsPerDoubling);
    return std::chrono::nanoseconds{std::llround(microseconds * 1000)};
}

void TimeHistogram::add(Duration duration) {
    const auto nanoseconds = std::max<std::int64_t>(std::chrono::nanoseconds{duration}.count(), 0);
    const double doublings = std::log2(std::max(static_cast<double>(nanoseconds) / 1000, 1.0));
    ++buckets[std::min(static_cast<int>(std::ceil(doublings * bucketsPerDoubling)), bucketCount - 1)];
    totalNanoseconds += nanoseconds;
}

std::uint64_t TimeHistogram::count() const {
    return std::accumulate(buckets.begin(), buckets.end(), std::uint64_t{});
}

Duration TimeHistogram::quantile(double share) const {
    const double wanted = std::max(share * static_cast<double>(count()), 1.0);
    std::uint64_t seen = 0;
    for (int bucket = 0; bucket < bucketCount; ++bucket) {
        seen += buckets[bucket];
        if (static_cast<double>(seen) >= wanted) return upperBound(bucket);
    }
    return {};
}

TimeHistogram TimeHistogram::since(const TimeHistogram& earlier) const {
    TimeHistogram added = *this;
    for (int bucket = 0; bucket < bucketCount; ++bucket) added.buckets[bucket] -= earlier.buckets[bucket];
    added.totalNanoseconds -= earlier.totalNanoseconds;
    return added;
}

} // namespace redoubt
