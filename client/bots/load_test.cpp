#include "client/bots/load_test.hpp"

#include "client/bots/capacity_search.hpp"
#include "platform/process_state.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace redoubt {
namespace {

using namespace std::chrono_literals;

LoadResult unknownHost(const LoadPlan& plan) {
    LoadResult result;
    result.tally.refused.add({Cause::UnknownName, fmt::format("No host is known as {}.", plan.server.host)},
                             plan.count + plan.spectators);
    result.judgement = judge(result.tally, plan, tickPeriod);
    return result;
}

LoadResult holdLoad(LoadRun& run, const LoadPlan& plan) {
    run.swarm().setPlayers(plan.count, plan.ramp, Clock::now());
    run.play(plan.ramp + plan.duration);
    LoadResult result = run.finish();
    // Bots that were cut short on their way in are no fault of the server.
    if (result.interrupted) result.tally.started = std::min(result.tally.started, result.tally.joined);
    result.judgement = judge(result.tally, plan, run.snapshotInterval());
    return result;
}

/// Changes the number of players and measures once that has settled. Only losses count from before.
/// Empty if the search has no time for that, or is interrupted. The first step is always tried.
std::optional<Tally> measureStep(LoadRun& run, const LoadPlan& plan, int players) {
    const int bots = players + plan.spectators;
    const Duration ramp = std::max(plan.ramp, usualRampFor(bots - run.swarm().context().tally.connected));
    const Duration settlingTime = ramp + std::min<Duration>(plan.step, 2s) + 8 * plan.faults.latency;
    const bool first = run.elapsed() < plan.step;
    if (!first && run.elapsed() + settlingTime + plan.step > plan.duration) return std::nullopt;

    run.swarm().setPlayers(players, ramp, Clock::now());
    const Tally settling = run.play(settlingTime);
    Tally tally = run.play(plan.step);
    if (run.interrupted()) return std::nullopt;
    tally.started = bots;
    tally.joined = tally.connected;
    tally.joinTime += settling.joinTime;
    tally.refused += settling.refused;
    tally.dropped += settling.dropped;
    tally.checksumMismatches += settling.checksumMismatches;
    tally.socketsDenied += settling.socketsDenied;
    return tally;
}

LoadResult findCapacity(LoadRun& run, const LoadPlan& plan) {
    CapacitySearch search{plan.count};
    std::optional<Tally> best;
    while (const auto players = search.next()) {
        const std::optional<Tally> tally = measureStep(run, plan, *players);
        if (!tally) break;
        const Judgement judgement = judge(*tally, plan, run.snapshotInterval());
        search.record(*tally, judgement, tally->connected - plan.spectators);
        if (judgement.verdict == Verdict::Pass) best = tally;
    }

    LoadResult result = run.finish();
    const Tally whole = std::exchange(result.tally, best.value_or(result.tally));
    result.tally.joinTime = whole.joinTime;
    const Capacity& capacity = result.capacity.emplace(search.capacity());
    Judgement& judgement = result.judgement = judge(result.tally, plan, run.snapshotInterval());
    if (capacity.limit == CapacityLimit::Tester) {
        judgement.verdict = Verdict::Invalid;
        judgement.causes = {capacity.explanation};
    } else if (whole.checksumMismatches > 0) {
        judgement.verdict = Verdict::Fail;
        judgement.causes = {fmt::format("{} snapshots failed their checksum.", whole.checksumMismatches)};
    } else if (!best) {
        judgement.verdict = Verdict::Fail;
        judgement.causes = {"No step passed. " + capacity.explanation};
    } else if (whole.connected == 0) {
        judgement.verdict = Verdict::Fail;
        judgement.causes = {"The server stopped answering during the search."};
    }
    return result;
}

} // namespace

LoadResult runLoadTest(const LoadPlan& plan, const LoadHooks& hooks) {
    const std::optional<Address> server = resolve(plan.server);
    if (!server) return unknownHost(plan);
    raiseDescriptorLimit();
    LoadRun run{plan, *server, hooks};
    return plan.findCapacity ? findCapacity(run, plan) : holdLoad(run, plan);
}

} // namespace redoubt
