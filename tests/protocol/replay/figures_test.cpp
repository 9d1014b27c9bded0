#include "platform/time.hpp"
#include "shared/random.hpp"
#include "tests/protocol/replay/recordings.hpp"

#include <catch2/catch_test_macros.hpp>
#include <fmt/core.h>

namespace redoubt {
namespace {

template <class Work>
Duration timeOf(Work work) {
    const Instant start = Clock::now();
    work();
    return Clock::now() - start;
}

/// Plays matches, one level after another, until they add up to `ticks`.
void measure(Rules rules, Tick ticks) {
    Recordings recordings;
    Duration recording{};
    Tick played = 0;
    for (int round = 0; played < ticks; ++round) {
        rules.stage = round + 1;
        ObservedMatch bots{rules, round};
        const auto recorder = recordings.archive.serverRecorder();
        recorder->matchBegan(bots.match);
        for (; played < ticks && !bots.isOver(); ++played) {
            bots.tick();
            recording += timeOf([&] { recorder->ticked(bots.record()); });
        }
    }

    std::uintmax_t bytes = 0;
    for (const auto& file : recordings.files()) bytes += file.size;
    std::optional<Replay> replay;
    const Duration opening = timeOf([&] { replay.emplace(recordings.files().front().path).marks(); });
    Duration slowest{};
    Dice dice{1};
    for (int seek = 0; seek < 1000; ++seek)
        slowest = std::max(slowest, timeOf([&] { replay->seek(dice.below(replay->lastTick())); }));

    const double minutes = played / (60.0 * ticksPerSecond);
    fmt::print(
        "{} with {} seats, {:.0f} minutes in {} files: {:.0f} KB a minute, {:.1f} µs a tick to record, "
        "{:.1f} ms to open, {:.1f} ms for the slowest of 1000 seeks\n",
        nameOf(rules.mode), rules.seats, minutes, recordings.files().size(), bytes / minutes / 1000,
        toMilliseconds(recording) * 1000 / played, toMilliseconds(opening), toMilliseconds(slowest));
    CHECK(recordings.complaints.empty());
}

TEST_CASE("sizes and times of replays", "[.figures]") {
    constexpr Tick hour = 60 * 60 * ticksPerSecond;
    measure({.mode = Mode::Coop, .seats = 4}, hour / 6);
    measure({.mode = Mode::Deathmatch, .seats = 64, .scoreLimit = maxScoreLimit, .timeLimit = hour}, hour);
}

} // namespace
} // namespace redoubt
