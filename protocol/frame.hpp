#pragma once

#include "platform/time.hpp"
#include "shared/geometry.hpp"

#include <cstdint>

namespace redoubt {

/// The server's count of its ticks. Unlike a Tick it runs on from match to match, and it never wraps.
using Frame = std::int64_t;
inline constexpr Frame noFrame = -1;

inline constexpr Duration tickPeriod = fromSeconds(1.0 / ticksPerSecond);

/// The low bits of a frame, which is all that a per-tick packet carries.
struct ShortFrame {
    static constexpr int width = 12;
    static constexpr Frame span = Frame{1} << width;

    static constexpr ShortFrame of(Frame frame) { return {static_cast<std::uint16_t>(frame & (span - 1))}; }

    /// The frame with these bits that is nearest to `reference`.
    constexpr Frame near(Frame reference) const {
        return reference + ((bits - reference + span / 2) & (span - 1)) - span / 2;
    }

    bool operator==(const ShortFrame&) const = default;

    std::uint16_t bits{};
};

/// How long a snapshot can serve as a baseline, and how far ahead of the server an input may be.
inline constexpr Frame frameWindow = 64;

} // namespace redoubt
