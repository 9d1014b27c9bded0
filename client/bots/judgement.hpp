#pragma once

#include "client/bots/plan.hpp"
#include "client/bots/tally.hpp"

namespace redoubt {

enum class Verdict : std::uint8_t {
    Pass,
    Fail,
    Invalid, ///< The tester could not make the load, so the figures say nothing of the server.
};
template <>
inline constexpr auto namesOf<Verdict> = std::to_array<std::string_view>({"pass", "fail", "invalid"});

struct ThresholdCheck {
    Threshold threshold;
    std::optional<double> value;

    bool met() const { return threshold.isMetBy(value); }
};

struct Judgement {
    Verdict verdict{};
    std::vector<std::string> causes; ///< Why it is no pass, for a person.
    std::vector<ThresholdCheck> checks;
};

/// Holds `tally` to the plan's thresholds and the defaults, which allow for its link and for the time
/// between the server's snapshots.
Judgement judge(const Tally& tally, const LoadPlan& plan, Duration snapshotInterval);

} // namespace redoubt
