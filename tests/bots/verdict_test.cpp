#include "client/bots/capacity_search.hpp"
#include "client/bots/own_deeds.hpp"
#include "client/bots/report/report.hpp"
#include "levels/catalog.hpp"
#include "shared/events.hpp"
#include "tests/shared/bot_match.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include <algorithm>
#include <functional>

namespace redoubt {
namespace {

using namespace std::chrono_literals;
using Catch::Matchers::ContainsSubstring;

/// Half a minute of 16 bots with nothing wrong.
Tally healthyTally() {
    Tally tally{.elapsed = 30s, .connected = 16, .started = 16, .joined = 16, .botTime = 16 * 30s};
    tally.inputLatency.add(20ms);
    tally.snapshotGap.add(17ms);
    return tally;
}

Verdict verdictOn(const Tally& tally, const LoadPlan& plan = {}) {
    return judge(tally, plan, tickPeriod).verdict;
}

/// Searches a server that gives `verdictWith(players)` and admits so many.
Capacity searchWith(const std::function<Verdict(int)>& verdictWith, int admits = 10'000, int most = 3500) {
    CapacitySearch search{most};
    while (const auto players = search.next()) {
        Tally tally;
        if (*players > admits) tally.refused.add({Cause::Full, "The server is full."}, *players - admits);
        const Verdict verdict = *players > admits ? Verdict::Fail : verdictWith(*players);
        search.record(tally, {verdict, {"A cause."}}, std::min(*players, admits));
        REQUIRE(search.capacity().steps.size() < 30);
    }
    return search.capacity();
}

TEST_CASE("percentiles are never too low, and at most a thirtieth too high") {
    Dice dice{GENERATE(1U, 2U, 3U)};
    std::vector<Duration> samples;
    std::array<Distribution, 2> halves;
    for (int index = 0; index < 1000; ++index) {
        samples.emplace_back(std::chrono::microseconds{100 + dice.below(1 << dice.between(1, 30))});
        halves[index % 2].add(samples.back());
    }
    std::ranges::sort(samples);
    const Distribution& whole = halves[0] += halves[1];
    for (const int rank : {1, 500, 900, 990}) {
        const Duration exact = samples[rank - 1];
        CHECK(whole.quantile((rank - 0.5) / 1000) >= exact);
        CHECK(whole.quantile((rank - 0.5) / 1000) <= exact + exact / 30);
    }
    CHECK(whole.quantile(1) == samples.back());
}

TEST_CASE("one long gap weighs as much as it lasted") {
    Distribution gaps;
    for (int snapshot = 0; snapshot < 28 * ticksPerSecond; ++snapshot) gaps.addWait(tickPeriod, tickPeriod);
    gaps.addWait(2s, tickPeriod);
    CHECK(gaps.count() == 30 * ticksPerSecond);
    CHECK(gaps.quantile(0.5) < 18ms);
    CHECK(gaps.quantile(0.99) > 1500ms);
}

TEST_CASE("a threshold reads back as it was written, and says what is wrong with it") {
    const std::string text = GENERATE("kills>0", "kills>=1", "kills<1.5", "kills<=1", "kills==1", "kills!=2");
    CHECK(parseThreshold(text).text() == text);
    CHECK(parseThreshold(text).isMetBy(1));
    CHECK_FALSE(parseThreshold(text).isMetBy(std::nullopt));
    CHECK_FALSE(parseThreshold("kills>1").isMetBy(1));
    CHECK(parseThreshold(" input_latency_ms.p99 < 80 ").text() == "input_latency_ms.p99<80");

    CHECK_THROWS_WITH(parseThreshold("kills"), ContainsSubstring("needs one of"));
    CHECK_THROWS_WITH(parseThreshold("kils>0"), ContainsSubstring("no metric \"kils\""));
    CHECK_THROWS_WITH(parseThreshold("kills>nan"), ContainsSubstring("not a number"));
    CHECK_THROWS_WITH(parseThreshold("kills>"), ContainsSubstring("not a number"));
}

TEST_CASE("the default thresholds allow for the link that was asked for, and give way to the user's") {
    Tally tally = healthyTally();
    REQUIRE(verdictOn(tally) == Verdict::Pass);
    tally.inputLatency.add(300ms);
    CHECK(verdictOn(tally) == Verdict::Fail);
    CHECK(verdictOn(tally, {.faults = {.latency = 250ms}}) == Verdict::Pass);
    CHECK(verdictOn(tally, {.faults = {.lossPercent = 10}}) == Verdict::Pass);
    CHECK(verdictOn(tally, {.thresholds = {parseThreshold("input_latency_ms.p99<400")}}) == Verdict::Pass);
    CHECK(verdictOn(tally, {.defaultThresholds = false}) == Verdict::Pass);
    CHECK(verdictOn(Tally{}, {.defaultThresholds = false}) == Verdict::Fail);

    tally = healthyTally();
    tally.checksumMismatches = 1;
    CHECK(verdictOn(tally) == Verdict::Fail);
}

TEST_CASE("a hiccup of the tester is pardoned, but not a stall or lasting lag") {
    Tally tally = healthyTally();
    SECTION("a hiccup, even in a short run") {
        tally.elapsed = 2s;
        tally.botTime = 16 * 2s;
        tally.behindTime = 16 * 500ms;
        tally.lag.add(500ms);
        CHECK(verdictOn(tally) == Verdict::Pass);
    }
    SECTION("a stall") {
        tally.lag.add(2s);
        CHECK(verdictOn(tally) == Verdict::Invalid);
    }
    SECTION("lasting lag, whatever else went wrong") {
        tally.behindTime = 16 * 6s;
        tally.dropped.add({Cause::ConnectionLost, "Lost."});
        CHECK(verdictOn(tally) == Verdict::Invalid);
    }
}

TEST_CASE("a search finds the capacity, and names what limited it") {
    const int limit = GENERATE(0, 1, 15, 16, 100, 1234, 3000);
    const Capacity slow =
        searchWith([=](int players) { return players <= limit ? Verdict::Pass : Verdict::Fail; });
    CHECK(slow.limit == CapacityLimit::Server);
    CHECK(slow.players <= limit);
    CHECK(slow.players >= limit - limit / 25);

    const Capacity lagging =
        searchWith([=](int players) { return players <= limit ? Verdict::Pass : Verdict::Invalid; });
    CHECK(lagging.limit == CapacityLimit::Tester);

    const Capacity full = searchWith([](int) { return Verdict::Pass; }, limit);
    CHECK(full.limit == CapacityLimit::ServerSettings);
    CHECK(full.players == limit);
}

TEST_CASE("a search is not misled by a step that breaks once") {
    bool broke = false;
    const auto verdictWith = [&](int players) {
        const bool breaks = players == 64 && !broke;
        broke = broke || breaks;
        return breaks ? Verdict::Fail : Verdict::Pass;
    };
    const Capacity capacity = searchWith(verdictWith, 10'000, 300);
    CHECK(broke);
    CHECK(capacity.players == 300);
    CHECK(capacity.limit == CapacityLimit::Count);
}

TEST_CASE("bots that count their own deeds together count each shot and kill once") {
    constexpr int seats = 8;
    BotMatch game{usualLevel(Mode::Deathmatch, seats, 0, 1),
                  {.mode = Mode::Deathmatch, .seats = seats, .seed = 1},
                  std::vector(seats, Skill::Normal)};
    std::vector<OwnDeeds> counters;
    counters.reserve(seats);
    for (TankId seat = 0; seat < seats; ++seat) counters.emplace_back(game.world, seat);

    Tally tally;
    std::vector<Event> events;
    while (game.world.tick < 20 * ticksPerSecond && !game.isSettled()) {
        const World before = game.world;
        game.playTick();
        game.playTick();
        appendEvents(before, game.world, game.match, events);
        for (OwnDeeds& counter : counters) counter.count(game.world, tally);
    }
    CHECK(tally.kills > 0);
    CHECK(static_cast<int>(tally.shots) == std::ranges::count(events, EventKind::Fired, &Event::kind));
    CHECK(static_cast<int>(tally.kills) ==
          std::ranges::count(events, EventKind::TankDestroyed, &Event::kind));
}

TEST_CASE("the page keeps a server's words as text, loads nothing, and stays small after a long run") {
    LoadResult result{.serverName = "<script>alert(1)</script>", .tally = healthyTally()};
    result.tally.dropped.add({Cause::Kicked, "<img src=x>"});
    result.judgement = judge(result.tally, {}, tickPeriod);
    for (int second = 1; second <= 10'000; ++second)
        result.timeline.push_back({second * 1s, Figures{result.tally}});

    const std::string page = htmlReport({}, result);
    CHECK_THAT(page, ContainsSubstring("&#60;script&#62;alert(1)") && ContainsSubstring("&#60;img"));
    CHECK_THAT(page, ContainsSubstring("<svg"));
    for (const char* absent : {"<script", "<img", "<link", "://"})
        CHECK_THAT(page, !ContainsSubstring(absent));
    CHECK(page.size() < 200'000);
}

} // namespace
} // namespace redoubt
