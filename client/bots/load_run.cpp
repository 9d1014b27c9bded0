#include "client/bots/load_run.hpp"

#include "platform/process_state.hpp"

#include <algorithm>
#include <utility>

namespace redoubt {
namespace {

using namespace std::chrono_literals;

constexpr Duration entryLength = 1s;
constexpr Duration interruptInterval = 50ms;
/// Waking for each bot by itself would cost more than serving it.
constexpr Duration shortestRound = 1ms;

} // namespace

LoadRun::LoadRun(const LoadPlan& plan, Address server, const LoadHooks& hooks)
    : hooks_(hooks), swarm_(plan, server), cpuTallied_(threadCpuTime()) {}

Tally LoadRun::play(Duration duration) {
    const Instant end = Clock::now() + duration;
    Tally measured;
    for (bool goesOn = true; goesOn && talliedAt_ < end;) {
        goesOn = serveUntil(std::min(end, talliedAt_ + entryLength - entry_.elapsed));
        measured += takeTally();
        if (entry_.elapsed >= entryLength) closeEntry();
    }
    return measured;
}

LoadResult LoadRun::finish() {
    // A run that the tester's own limit cut short gave the server no time to answer.
    if (result_.tally.socketsDenied == 0) swarm_.settle(Clock::now());
    takeTally();
    // A sliver of a second would plot as a spike.
    if (entry_.elapsed >= entryLength / 4 || result_.timeline.empty()) closeEntry();
    if (const auto& welcome = swarm_.context().welcome) result_.serverName = welcome->serverName;

    swarm_.dismissAll(Clock::now());
    while (const auto due = swarm_.nextDue()) {
        waiter_.wait(due);
        swarm_.serve(Clock::now());
    }
    return std::move(result_);
}

Duration LoadRun::snapshotInterval() const {
    const auto& welcome = swarm_.context().welcome;
    return tickPeriod * (welcome ? welcome->framesPerSnapshot : 1);
}

bool LoadRun::serveUntil(Instant end) {
    Instant nextInterruptCheck;
    while (true) {
        // Serving comes first, so that a stall of the tester is noticed even if it outlasts the test.
        const Instant now = Clock::now();
        swarm_.serve(now);
        if (now >= nextInterruptCheck) {
            nextInterruptCheck = now + interruptInterval;
            result_.interrupted = result_.interrupted || hooks_.interrupted();
        }
        const auto due = swarm_.nextDue();
        if (!due || result_.interrupted || swarm_.context().tally.socketsDenied > 0) return false;
        if (now >= end) return true;

        const Instant wake = std::min({std::max(*due, now + shortestRound), nextInterruptCheck, end});
        if (wake > Clock::now()) waiter_.wait(wake);
    }
}

Tally LoadRun::takeTally() {
    Tally tally = swarm_.takeTally();
    const Instant now = Clock::now();
    const Duration cpu = threadCpuTime();
    tally.elapsed = now - std::exchange(talliedAt_, now);
    tally.cpuTime = cpu - std::exchange(cpuTallied_, cpu);
    entry_ += tally;
    result_.tally += tally;
    return tally;
}

void LoadRun::closeEntry() {
    result_.timeline.push_back({talliedAt_ - began_, Figures{entry_}});
    entry_ = {};
    hooks_.progress(result_.timeline.back(), result_.tally);
}

} // namespace redoubt
