#include "client/bots/threshold.hpp"

#include "client/bots/metrics.hpp"
#include "shared/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <stdexcept>

namespace redoubt {
namespace {

/// In the order of Comparison, which has the longer signs first.
constexpr auto signs = std::to_array<std::string_view>({"<=", ">=", "==", "!=", "<", ">"});

double parseLimit(std::string_view text) {
    double limit{};
    const char* const last = std::to_address(text.end());
    const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, limit);
    if (error != std::errc{} || end != last || !std::isfinite(limit)) {
        throw std::invalid_argument{fmt::format("\"{}\" is not a number", text)};
    }
    return limit;
}

} // namespace

bool Threshold::isMetBy(std::optional<double> value) const {
    if (!value) return false;
    switch (comparison) {
    case Comparison::AtMost: return *value <= limit;
    case Comparison::AtLeast: return *value >= limit;
    case Comparison::Equal: return *value == limit;
    case Comparison::Unequal: return *value != limit;
    case Comparison::Below: return *value < limit;
    case Comparison::Above: return *value > limit;
    }
    return false;
}

std::string Threshold::text() const {
    return fmt::format("{}{}{}", metric, signs[static_cast<std::size_t>(comparison)], limit);
}

Threshold parseThreshold(std::string_view text) {
    const auto sign = std::ranges::find_if(signs, [text](auto one) { return text.find(one) != text.npos; });
    if (sign == signs.end()) {
        throw std::invalid_argument{fmt::format("\"{}\" needs one of {}, as in 'input_latency_ms.p99<80'",
                                                text, fmt::join(signs, " "))};
    }
    const std::size_t at = text.find(*sign);
    const std::string metric{withoutBlanks(text.substr(0, at))};
    if (std::ranges::find(metricNames(), metric) == metricNames().end()) {
        throw std::invalid_argument{
            fmt::format("there is no metric \"{}\"; there are {}", metric, fmt::join(metricNames(), ", "))};
    }
    return {metric, static_cast<Comparison>(sign - signs.begin()),
            parseLimit(withoutBlanks(text.substr(at + sign->size())))};
}

} // namespace redoubt
