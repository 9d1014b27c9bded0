#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace redoubt {

struct Tally;

/// The names of everything that is reported and can have a threshold, such as "input_latency_ms.p99".
std::span<const std::string> metricNames();

/// A value for each metric.
class Figures {
public:
    explicit Figures(const Tally& tally);

    /// Empty if there were no samples. Throws std::out_of_range for a name that is no metric's.
    std::optional<double> operator[](std::string_view metric) const;
    /// As a person reads it.
    std::string text(std::string_view metric) const;

private:
    std::vector<std::optional<double>> values_;
};

/// About three significant digits, with no exponent; "-" for nothing.
std::string figureText(std::optional<double> value);

} // namespace redoubt
