#include "server/ops/metrics.hpp"

#include <prometheus/text_serializer.h>

#include <algorithm>
#include <ctime>
#include <limits>

namespace redoubt {
namespace {

using prometheus::ClientMetric;
using prometheus::MetricType;
using Labels = std::vector<ClientMetric::Label>;

class MetricPage {
public:
    void gauge(const std::string& name, const std::string& help, double value, Labels labels = {}) {
        add(name, help, MetricType::Gauge, std::move(labels)).gauge.value = value;
    }

    void counter(const std::string& name, const std::string& help, double value, Labels labels = {}) {
        add(name, help, MetricType::Counter, std::move(labels)).counter.value = value;
    }

    /// One bucket for each doubling.
    void histogram(const std::string& name, const std::string& help, const TimeHistogram& times) {
        ClientMetric::Histogram& histogram = add(name, help, MetricType::Histogram, {}).histogram;
        std::uint64_t count = 0;
        for (int bucket = 0; bucket < TimeHistogram::bucketCount - 1; ++bucket) {
            count += times.buckets[bucket];
            if (bucket % TimeHistogram::bucketsPerDoubling != 0) continue;
            histogram.bucket.push_back({count, toSeconds(TimeHistogram::upperBound(bucket))});
        }
        histogram.sample_count = times.count();
        histogram.sample_sum = toSeconds(std::chrono::nanoseconds{times.totalNanoseconds});
        histogram.bucket.push_back({histogram.sample_count, std::numeric_limits<double>::infinity()});
    }

    std::string text() const { return prometheus::TextSerializer{}.Serialize(families_); }

private:
    ClientMetric& add(const std::string& name, const std::string& help, MetricType type, Labels labels) {
        auto family = std::ranges::find(families_, name, &prometheus::MetricFamily::name);
        if (family == families_.end()) family = families_.insert(family, {name, help, type});
        return family->metric.emplace_back(ClientMetric{.label = std::move(labels)});
    }

    std::vector<prometheus::MetricFamily> families_;
};

void addOccupancy(MetricPage& page, const ServerState& state) {
    const ServerSummary& summary = state.summary;
    int bots = 0;
    int spectators = 0;
    for (const RoomStatus& room : state.rooms) {
        bots += room.bots;
        spectators += room.summary.spectators;
    }
    page.gauge("redoubt_info", "What this server is.", 1,
               {{"name", summary.name}, {"release", summary.version.release}, {"mode", summary.mode}});
    page.gauge("redoubt_players", "Players connected, with spectators.", summary.players);
    page.gauge("redoubt_max_players", "The most players allowed.", summary.maxPlayers);
    page.gauge("redoubt_spectators", "Players who watch.", spectators);
    page.gauge("redoubt_bots", "Seats that the server's own bots fill.", bots);
    page.gauge("redoubt_rooms", "Rooms open.", summary.rooms);
    page.gauge("redoubt_draining", "1 while new players are refused.", state.draining ? 1 : 0);
}

void addSessions(MetricPage& page, const ServerCounters& counters) {
    page.counter("redoubt_joins_total", "Logins that succeeded.", counters.joins);
    page.counter("redoubt_resumes_total", "Seats taken back after a lost connection.", counters.resumes);
    page.counter("redoubt_matches_total", "Matches started.", counters.matches);
    for (const Cause cause : allOf<Cause>()) {
        const auto index = static_cast<std::size_t>(cause);
        const Labels labels{{"cause", std::string{nameOf(cause)}}};
        page.counter("redoubt_refusals_total", "Connections ended before their login.",
                     counters.refusals[index], labels);
        page.counter("redoubt_drops_total", "Connections ended after their login.", counters.drops[index],
                     labels);
    }
}

void addLoad(MetricPage& page, const LoadReport& load) {
    page.histogram("redoubt_tick_seconds", "Receiving, simulating and sending for one tick.", load.tickTimes);
    page.histogram("redoubt_tick_lateness_seconds", "From when a tick was due until it began.",
                   load.tickLateness);
    page.counter("redoubt_tick_overruns_total", "Ticks that ended late or were skipped.", load.overruns);
    page.counter("redoubt_late_inputs_total", "Inputs that missed their tick.", load.lateInputs);
    page.counter("redoubt_socket_drops_total", "Datagrams that found the socket's buffer full.",
                 load.socketDrops);
    page.counter("process_cpu_seconds_total", "CPU time used.",
                 static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
}

void addTraffic(MetricPage& page, const Traffic& traffic, const ServerCounters& counters) {
    page.counter("redoubt_sent_bytes_total", "Sent, with IP and UDP headers.", traffic.bytesSent);
    page.counter("redoubt_received_bytes_total", "Received, with IP and UDP headers.", traffic.bytesReceived);
    page.counter("redoubt_sent_datagrams_total", "Datagrams sent.", traffic.datagramsSent);
    page.counter("redoubt_received_datagrams_total", "Datagrams received.", traffic.datagramsReceived);
    page.counter("redoubt_rejected_datagrams_total", "Datagrams that failed a check.",
                 traffic.datagramsRejected);
    page.counter("redoubt_limited_queries_total", "Queries over the rate limit.", counters.limitedQueries);
    page.counter("redoubt_snapshots_total", "Snapshots sent.", counters.snapshots);
    page.counter("redoubt_snapshot_bytes_total", "Their size, without headers.", counters.snapshotBytes);
    page.counter("redoubt_keyframes_total", "Whole worlds sent.", counters.keyframes);
}

} // namespace

std::string formatMetrics(const ServerState& state) {
    MetricPage page;
    addOccupancy(page, state);
    addSessions(page, state.counters);
    addLoad(page, state.counters.load);
    addTraffic(page, state.traffic, state.counters);
    return page.text();
}

} // namespace redoubt
