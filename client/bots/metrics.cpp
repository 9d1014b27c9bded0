#include "client/bots/metrics.hpp"

#include "client/bots/tally.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace redoubt {
namespace {

using Value = std::optional<double>;

Value ratio(auto part, auto whole) {
    return whole > 0 ? Value{static_cast<double>(part) / static_cast<double>(whole)} : std::nullopt;
}

/// Calls `note(name, value)` for each metric, always in the same order.
void listMetrics(const Tally& tally, const auto& note) {
    const auto noteTimes = [&](const std::string& name, const auto& times) {
        for (const auto& [suffix, share] :
             {std::pair{".p50", 0.5}, {".p90", 0.9}, {".p99", 0.99}, {".max", 1.0}}) {
            note(name + suffix,
                 times.count() > 0 ? Value{toMilliseconds(times.quantile(share))} : std::nullopt);
        }
    };
    const double playerSeconds = toSeconds(tally.connectedTime);
    const std::uint64_t ticks = tally.server.tickTimes.count();
    const auto ifReported = [ticks](std::uint64_t count) { return ticks > 0 ? Value{count} : std::nullopt; };

    note("seconds", toSeconds(tally.elapsed));
    note("connected", tally.connected);
    note("joined", tally.joined);
    note("refused", tally.refused.total());
    note("dropped", tally.dropped.total());
    note("resumed", tally.resumed);
    noteTimes("join_ms", tally.joinTime);

    note("snapshots", tally.snapshots);
    note("snapshots_missed", tally.snapshotsMissed);
    note("keyframes", tally.keyframes);
    note("checksum_mismatches", tally.checksumMismatches);
    note("shots", tally.shots);
    note("kills", tally.kills);
    note("correction_rate", ratio(tally.correctedTicks, tally.predictedTicks));
    noteTimes("input_latency_ms", tally.inputLatency);
    noteTimes("snapshot_gap_ms", tally.snapshotGap);

    note("bytes_per_snapshot", ratio(tally.snapshotBytes, tally.snapshots + tally.keyframes));
    note("bytes_per_player_second.down", ratio(tally.traffic.bytesReceived, playerSeconds));
    note("bytes_per_player_second.up", ratio(tally.traffic.bytesSent, playerSeconds));
    note("datagrams_per_player_second.down", ratio(tally.traffic.datagramsReceived, playerSeconds));
    note("datagrams_per_player_second.up", ratio(tally.traffic.datagramsSent, playerSeconds));

    note("server.ticks", ticks);
    noteTimes("server.tick_ms", tally.server.tickTimes);
    noteTimes("server.tick_lateness_ms", tally.server.tickLateness);
    note("server.overruns", ifReported(tally.server.overruns));
    // Skipped ticks are overruns too, so there can be more of those than ticks.
    note("server.overrun_rate",
         ratio(tally.server.overruns, ticks > 0 ? std::max(ticks, tally.server.overruns) : 0));
    note("server.late_inputs", ifReported(tally.server.lateInputs));
    note("server.socket_drops", ifReported(tally.server.socketDrops));

    noteTimes("tester.lag_ms", tally.lag);
    note("tester.behind_share", ratio(tally.behindTime.count(), tally.botTime.count()));
    note("tester.cpu_share", ratio(tally.cpuTime.count(), tally.elapsed.count()));
    note("tester.poll_interval_ms", toMilliseconds(tally.pollInterval));
}

} // namespace

std::span<const std::string> metricNames() {
    static const std::vector<std::string> names = [] {
        std::vector<std::string> listed;
        listMetrics(Tally{}, [&](const std::string& name, Value) { listed.push_back(name); });
        return listed;
    }();
    return names;
}

Figures::Figures(const Tally& tally) {
    values_.reserve(metricNames().size());
    listMetrics(tally, [this](const std::string&, Value value) { values_.push_back(value); });
}

Value Figures::operator[](std::string_view metric) const {
    return values_.at(std::ranges::find(metricNames(), metric) - metricNames().begin());
}

std::string Figures::text(std::string_view metric) const {
    return figureText((*this)[metric]);
}

std::string figureText(Value value) {
    if (!value) return "-";
    if (*value == std::round(*value) || std::abs(*value) >= 100) return fmt::format("{:.0f}", *value);
    const int decimals = 2 - static_cast<int>(std::floor(std::log10(std::abs(*value))));
    std::string text = fmt::format("{:.{}f}", *value, decimals);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
    return text;
}

} // namespace redoubt
