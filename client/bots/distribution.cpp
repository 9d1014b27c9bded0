#include "client/bots/distribution.hpp"

#include <algorithm>
#include <bit>
#include <functional>

namespace redoubt {

using std::chrono::microseconds;

// A bucket is a count of microseconds as a small floating-point number: a shift, and the leading bits.

void Distribution::add(Duration duration) {
    const auto whole = static_cast<std::uint32_t>(
        std::clamp<std::int64_t>(std::chrono::duration_cast<microseconds>(duration).count(), 0, UINT32_MAX));
    const int shift = std::max<int>(std::bit_width(whole) - fineBits - 1, 0);
    ++buckets_[(shift << fineBits) + (whole >> shift)];
    ++count_;
    longest_ = std::max(longest_, duration);
}

void Distribution::addWait(Duration wait, Duration period) {
    add(wait);
    for (wait -= period; wait >= period; wait -= period) add(wait);
}

Distribution& Distribution::operator+=(const Distribution& other) {
    std::ranges::transform(buckets_, other.buckets_, buckets_.begin(), std::plus{});
    count_ += other.count_;
    longest_ = std::max(longest_, other.longest_);
    return *this;
}

Duration Distribution::quantile(double share) const {
    const double wanted = std::max(share * static_cast<double>(count_), 1.0);
    std::uint64_t seen = 0;
    for (int bucket = 0; bucket < bucketCount; ++bucket) {
        seen += buckets_[bucket];
        if (static_cast<double>(seen) < wanted) continue;
        const int shift = std::max((bucket >> fineBits) - 1, 0);
        const std::int64_t leadingBits = bucket - (shift << fineBits);
        return std::min<Duration>(microseconds{(leadingBits + 1) << shift}, longest_);
    }
    return longest_;
}

} // namespace redoubt
