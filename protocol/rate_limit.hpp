#pragma once

#include "platform/time.hpp"

#include <algorithm>

namespace redoubt {

/// So many at once, and then one more each `interval`.
struct Rate {
    int burst{};
    Duration interval{};
};

/// What is left of a rate: a token bucket, kept as the moment at which it will be full again.
class Allowance {
public:
    bool has(Rate rate, Instant now) const { return fullAt_ <= now + rate.interval * (rate.burst - 1); }

    bool take(Rate rate, Instant now) {
        if (!has(rate, now)) return false;
        fullAt_ = std::max(fullAt_, now) + rate.interval;
        return true;
    }

private:
    Instant fullAt_ = Instant::min();
};

} // namespace redoubt
