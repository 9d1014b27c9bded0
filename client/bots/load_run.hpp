#pragma once

#include "client/bots/result.hpp"
#include "client/bots/swarm.hpp"
#include "platform/waiter.hpp"

namespace redoubt {

struct LoadHooks {
    /// Asked many times a second. Once it has said yes, the test ends and reports.
    std::function<bool()> interrupted = [] { return false; };
    /// Called once a second, with the whole test so far.
    std::function<void(const TimelineEntry& second, const Tally& total)> progress = [](auto&&...) {};
};

/// Runs a swarm on the real clock, and keeps the timeline.
class LoadRun {
public:
    LoadRun(const LoadPlan& plan, Address server, const LoadHooks& hooks);

    /// Returns what was measured meanwhile. Ends early if the test is interrupted or cannot go on.
    Tally play(Duration duration);
    /// Has the bots say goodbye. The result has the tally of the whole run, and no judgement yet.
    LoadResult finish();

    Swarm& swarm() { return swarm_; }
    Duration elapsed() const { return Clock::now() - began_; }
    bool interrupted() const { return result_.interrupted; }
    Duration snapshotInterval() const;

private:
    /// False if the test cannot go on.
    bool serveUntil(Instant end);
    Tally takeTally();
    void closeEntry();

    const LoadHooks& hooks_;
    Swarm swarm_;
    Waiter waiter_;
    Instant began_ = Clock::now();
    Instant talliedAt_ = began_;
    Duration cpuTallied_;
    Tally entry_; ///< Of the timeline, while it is open.
    LoadResult result_;
};

} // namespace redoubt
