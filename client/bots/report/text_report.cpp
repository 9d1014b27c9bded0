#include "client/bots/report/report.hpp"

#include <fmt/core.h>

namespace redoubt {
namespace {

std::string describe(const Losses& losses, std::string_view what) {
    std::string causes;
    for (const auto& [cause, entry] : losses.byCause()) {
        causes += fmt::format("{}{} {}", causes.empty() ? " (" : ", ", entry.count, nameOf(cause));
    }
    return fmt::format("{} {}{}{}", losses.total(), what, causes, causes.empty() ? "" : ")");
}

std::string describeTimes(const Figures& figures, const std::string& metric) {
    if (!figures[metric + ".max"]) return "no samples";
    return fmt::format("p50 {} ms, p99 {} ms, max {} ms", figures.text(metric + ".p50"),
                       figures.text(metric + ".p99"), figures.text(metric + ".max"));
}

std::string percent(std::optional<double> share, int decimals = 1) {
    return share ? fmt::format("{:.{}f}%", 100 * *share, decimals) : "-";
}

std::string describeSteps(const Capacity& capacity) {
    std::string text = "\n  players  verdict  server tick p99  input latency p99  tester CPU\n";
    for (const auto& [players, judgement, figures] : capacity.steps) {
        text += fmt::format("  {:7}  {:7}  {:>12} ms  {:>14} ms  {:>10}\n", players,
                            nameOf(judgement.verdict), figures.text("server.tick_ms.p99"),
                            figures.text("input_latency_ms.p99"), percent(figures["tester.cpu_share"]));
    }
    return text + fmt::format("\nThe server holds {} players. {}\n", capacity.players, capacity.explanation);
}

} // namespace

std::string progressLine(const TimelineEntry& second, const Tally& total) {
    return fmt::format("{:4.0f} s  {} connected  {} lost  {} kills  p99 ms: input {}, gap {}, tick {}",
                       toSeconds(second.end), total.connected, total.refused.total() + total.dropped.total(),
                       total.kills, second.figures.text("input_latency_ms.p99"),
                       second.figures.text("snapshot_gap_ms.p99"), second.figures.text("server.tick_ms.p99"));
}

std::string describeTest(const LoadPlan& plan, const LoadResult& result) {
    std::string text = plan.findCapacity ? "Capacity search" : fmt::format("{} bots", plan.count);
    if (plan.spectators > 0) text += fmt::format(" with {} spectators", plan.spectators);
    text += fmt::format(" against {}:{}", plan.server.host, plan.server.port);
    if (!result.serverName.empty()) text += fmt::format(" ({})", result.serverName);
    if (!result.timeline.empty()) text += fmt::format(" for {:.0f} s", toSeconds(result.timeline.back().end));

    const LinkFaults& link = plan.faults;
    if (link.latency > Duration{})
        text += fmt::format(", {} ms latency", figureText(toMilliseconds(link.latency)));
    if (link.jitter > Duration{})
        text += fmt::format(", {} ms jitter", figureText(toMilliseconds(link.jitter)));
    if (link.lossPercent > 0) text += fmt::format(", {}% loss", link.lossPercent);
    if (plan.churn > 0) text += fmt::format(", {} replaced a second", plan.churn);
    return result.interrupted ? text + ", interrupted" : text;
}

std::vector<SummaryRow> summaryRows(const Tally& tally) {
    const Figures figures{tally};
    const SummaryRow connections{"Connections",
                                 fmt::format("{} joined, {}, {}, {} resumed", tally.joined,
                                             describe(tally.refused, "refused"),
                                             describe(tally.dropped, "dropped"), tally.resumed)};
    if (tally.joined == 0) return {connections};
    return {
        connections,
        {"Join time", describeTimes(figures, "join_ms")},
        {"Play", fmt::format("{} shots, {} kills, {} of predicted ticks corrected", tally.shots, tally.kills,
                             percent(figures["correction_rate"], 2))},
        {"Snapshots",
         fmt::format("{} checked, {} checksum mismatches, {} missed, {} bytes each", tally.snapshots,
                     tally.checksumMismatches, tally.snapshotsMissed, figures.text("bytes_per_snapshot"))},
        {"Input latency", describeTimes(figures, "input_latency_ms")},
        {"Snapshot gap", describeTimes(figures, "snapshot_gap_ms")},
        {"Per player",
         fmt::format("{} bytes/s down, {} up, on the wire", figures.text("bytes_per_player_second.down"),
                     figures.text("bytes_per_player_second.up"))},
        {"Server tick", describeTimes(figures, "server.tick_ms")},
        {"Server", fmt::format("{} of {} ticks overran, {} late inputs, {} socket drops",
                               figures.text("server.overruns"), figures.text("server.ticks"),
                               figures.text("server.late_inputs"), figures.text("server.socket_drops"))},
        {"Tester", fmt::format("{} of a core, behind {} of the time, polling every {} ms",
                               percent(figures["tester.cpu_share"]), percent(figures["tester.behind_share"]),
                               figures.text("tester.poll_interval_ms"))},
    };
}

std::string textReport(const LoadPlan& plan, const LoadResult& result) {
    std::string text = describeTest(plan, result) + "\n\n";
    for (const SummaryRow& row : summaryRows(result.tally))
        text += fmt::format("  {:15}{}\n", row.label, row.text);
    if (result.tally.joined > 0) {
        text += '\n';
        for (const ThresholdCheck& check : result.judgement.checks) {
            text += fmt::format("  {:8}{:32} {}\n", check.met() ? "met" : "MISSED", check.threshold.text(),
                                figureText(check.value));
        }
    }
    if (result.capacity) text += describeSteps(*result.capacity);
    return text + fmt::format("\nVerdict: {}\n", nameOf(result.judgement.verdict));
}

} // namespace redoubt
