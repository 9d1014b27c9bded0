#include "client/bots/judgement.hpp"

#include "client/bots/metrics.hpp"
#include "platform/process_state.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace redoubt {
namespace {

using namespace std::chrono_literals;

constexpr Duration longestTesterStall = 1s;
/// The tester may be behind for this share of the time, or for a moment however short the run.
constexpr double mostBehindShare = 0.1;
constexpr Duration pardonedHiccup = 750ms;

/// How many packets in a row a link loses, in all but one case of a thousand.
double lossesInARow(const LinkFaults& faults) {
    constexpr double worstLoss = 0.9;
    if (faults.lossPercent == 0) return 0;
    return std::ceil(std::log(0.001) / std::log(std::min(faults.lossPercent / 100, worstLoss)));
}

std::vector<Threshold> defaultThresholds(const Tally& tally, const LoadPlan& plan,
                                         Duration snapshotInterval) {
    constexpr double longestInputPause = 5 * toMilliseconds(tickPeriod);
    const double interval = toMilliseconds(snapshotInterval);
    const double latency = toMilliseconds(plan.faults.latency);
    const double jitter = toMilliseconds(plan.faults.jitter);
    const double losses = lossesInARow(plan.faults);
    const double inputLatency =
        133 + latency + jitter + interval + losses * std::max(longestInputPause, interval);
    const double snapshotGap = 133 + jitter + (1 + losses) * interval;
    // A match begins with a keyframe, which may have to be sent again.
    const double longestGap = snapshotGap + 1000 + 2 * losses * (latency + 2 * jitter + 30);

    using enum Comparison;
    std::vector<Threshold> defaults{
        {"joined", AtLeast, std::max(static_cast<double>(tally.started), 1.0)},
        {"refused", Equal, 0},
        {"dropped", Equal, 0},
        {"checksum_mismatches", Equal, 0},
        {"input_latency_ms.p99", AtMost, std::round(inputLatency)},
        {"snapshot_gap_ms.p99", AtMost, std::round(snapshotGap)},
        {"snapshot_gap_ms.max", AtMost, std::round(longestGap)},
    };
    if (plan.findCapacity) {
        defaults.push_back({"server.overrun_rate", AtMost, 0.01});
        defaults.push_back({"server.socket_drops", Equal, 0});
    } else if (tally.server.tickTimes.count() >= ticksPerSecond) {
        defaults.push_back({"server.overrun_rate", AtMost, 0.25});
    }
    return defaults;
}

std::vector<Threshold> thresholdsFor(const Tally& tally, const LoadPlan& plan, Duration snapshotInterval) {
    std::vector<Threshold> thresholds;
    if (plan.defaultThresholds) thresholds = defaultThresholds(tally, plan, snapshotInterval);
    for (const Threshold& own : plan.thresholds) {
        std::erase_if(thresholds, [&own](const Threshold& usual) { return usual.metric == own.metric; });
    }
    thresholds.insert(thresholds.end(), plan.thresholds.begin(), plan.thresholds.end());
    return thresholds;
}

std::vector<std::string> testerFaults(const Tally& tally, const LoadPlan& plan) {
    std::vector<std::string> faults;
    if (tally.socketsDenied > 0) {
        faults.push_back(fmt::format("The tester could not open a socket for each bot. Its limit of file "
                                     "descriptors (ulimit -n) is {}.",
                                     raiseDescriptorLimit()));
    }
    const double behindShare = Figures{tally}["tester.behind_share"].value_or(0);
    // A search measures a step again, so it can afford to be strict.
    const bool pardoned = !plan.findCapacity && behindShare * tally.elapsed <= pardonedHiccup;
    if (const Duration stall = tally.lag.quantile(1); stall > longestTesterStall) {
        faults.push_back(fmt::format("The tester itself stood still for {:.1f} s.", toSeconds(stall)));
    } else if (behindShare > mostBehindShare && !pardoned) {
        faults.push_back(fmt::format("The tester itself was behind for {:.0f}% of the time. Give it a core "
                                     "of its own, or share the bots among several testers.",
                                     100 * behindShare));
    }
    return faults;
}

void explain(const Losses& losses, std::string_view what, std::vector<std::string>& causes) {
    for (const auto& [cause, entry] : losses.byCause()) {
        causes.push_back(fmt::format("{} {} ({}): {}", entry.count, what, nameOf(cause), entry.text));
    }
}

} // namespace

Judgement judge(const Tally& tally, const LoadPlan& plan, Duration snapshotInterval) {
    Judgement judgement;
    const Figures figures{tally};
    for (const Threshold& threshold : thresholdsFor(tally, plan, snapshotInterval)) {
        judgement.checks.push_back({threshold, figures[threshold.metric]});
    }

    judgement.causes = testerFaults(tally, plan);
    if (!judgement.causes.empty()) {
        judgement.verdict = Verdict::Invalid;
        return judgement;
    }
    if (tally.joined > 0 && std::ranges::all_of(judgement.checks, &ThresholdCheck::met)) return judgement;

    judgement.verdict = Verdict::Fail;
    explain(tally.refused, "refused", judgement.causes);
    explain(tally.dropped, "dropped", judgement.causes);
    if (tally.joined == 0) {
        judgement.causes.emplace_back("No bot joined.");
        return judgement;
    }
    for (const ThresholdCheck& check : judgement.checks) {
        if (check.met()) continue;
        judgement.causes.push_back(
            fmt::format("Threshold {} was missed: {}.", check.threshold.text(),
                        check.value ? "it was " + figureText(check.value) : "no samples"));
    }
    return judgement;
}

} // namespace redoubt
