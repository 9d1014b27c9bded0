#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace redoubt {

enum class Comparison : std::uint8_t { AtMost, AtLeast, Equal, Unequal, Below, Above };

/// A condition that a metric must meet.
struct Threshold {
    std::string metric;
    Comparison comparison{};
    double limit{};

    /// A metric without samples meets none.
    bool isMetBy(std::optional<double> value) const;
    std::string text() const;
};

/// Reads such as "input_latency_ms.p99<80". Throws std::invalid_argument, whose message says what is wrong.
Threshold parseThreshold(std::string_view text);

} // namespace redoubt
