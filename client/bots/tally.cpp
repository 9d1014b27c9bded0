#include "client/bots/tally.hpp"

#include <algorithm>
#include <functional>

namespace redoubt {
namespace {

void addTimes(TimeHistogram& sum, const TimeHistogram& more) {
    std::ranges::transform(sum.buckets, more.buckets, sum.buckets.begin(), std::plus{});
    sum.totalNanoseconds += more.totalNanoseconds;
}

} // namespace

void Losses::add(const Farewell& farewell, std::uint64_t count) {
    byCause_.try_emplace(farewell.cause, Entry{.text = farewell.text}).first->second.count += count;
}

Losses& Losses::operator+=(const Losses& other) {
    for (const auto& [cause, entry] : other.byCause_) add({cause, entry.text}, entry.count);
    return *this;
}

std::uint64_t Losses::total() const {
    std::uint64_t total = 0;
    for (const auto& [cause, entry] : byCause_) total += entry.count;
    return total;
}

Tally& Tally::operator+=(const Tally& later) {
    elapsed += later.elapsed;
    connected = later.connected;

    started += later.started;
    joined += later.joined;
    resumed += later.resumed;
    refused += later.refused;
    dropped += later.dropped;
    joinTime += later.joinTime;

    connectedTime += later.connectedTime;
    snapshots += later.snapshots;
    snapshotsMissed += later.snapshotsMissed;
    snapshotBytes += later.snapshotBytes;
    keyframes += later.keyframes;
    checksumMismatches += later.checksumMismatches;
    traffic = traffic + later.traffic;
    inputLatency += later.inputLatency;
    snapshotGap += later.snapshotGap;

    shots += later.shots;
    kills += later.kills;
    predictedTicks += later.predictedTicks;
    correctedTicks += later.correctedTicks;

    addLoad(server, later.server);

    lag += later.lag;
    botTime += later.botTime;
    behindTime += later.behindTime;
    cpuTime += later.cpuTime;
    pollInterval = std::max(pollInterval, later.pollInterval);
    socketsDenied += later.socketsDenied;
    return *this;
}

LoadReport loadBetween(const LoadReport& earlier, const LoadReport& later) {
    return {.tickTimes = later.tickTimes.since(earlier.tickTimes),
            .tickLateness = later.tickLateness.since(earlier.tickLateness),
            .overruns = later.overruns - earlier.overruns,
            .lateInputs = later.lateInputs - earlier.lateInputs,
            .socketDrops = later.socketDrops - earlier.socketDrops};
}

void addLoad(LoadReport& sum, const LoadReport& more) {
    addTimes(sum.tickTimes, more.tickTimes);
    addTimes(sum.tickLateness, more.tickLateness);
    sum.overruns += more.overruns;
    sum.lateInputs += more.lateInputs;
    sum.socketDrops += more.socketDrops;
}

} // namespace redoubt
