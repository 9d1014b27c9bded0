#pragma once

#include <cstdint>

namespace redoubt {

/// Spreads every bit of `value` over the whole result (the SplitMix64 finaliser).
constexpr std::uint64_t scramble(std::uint64_t value) {
    value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9ULL;
    value = (value ^ (value >> 27U)) * 0x94d049bb133111ebULL;
    return value ^ (value >> 31U);
}

/// A seeded stream that is the same on every compiler, which the standard distributions are not.
class Dice {
public:
    constexpr explicit Dice(std::uint64_t seed) : state_(scramble(seed)) {}

    constexpr std::uint64_t next() { return scramble(state_ += 0x9e3779b97f4a7c15ULL); }

    /// 0 to `bound` - 1.
    constexpr int below(int bound) {
        return static_cast<int>((next() >> 32U) * static_cast<std::uint64_t>(bound) >> 32U);
    }

    /// `low` to `high`, both included.
    constexpr int between(int low, int high) { return low + below(high - low + 1); }

    constexpr bool percent(int chance) { return below(100) < chance; }

private:
    std::uint64_t state_;
};

} // namespace redoubt
