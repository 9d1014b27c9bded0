#include "server/ops/bans.hpp"
#include "server/ops/log.hpp"
#include "server/ops/metrics.hpp"
#include "tests/ops/mentions.hpp"
#include "tests/support/temp_folder.hpp"

#include <catch2/catch_test_macros.hpp>

#include <algorithm>
#include <future>

// What a server writes down: its log, its bans and its metrics.

namespace redoubt {
namespace {

using namespace std::chrono_literals;

constexpr WallTime someTime = std::chrono::sys_days{2030y / 1 / 31} + 23h + 59min + 5s + 7ms;
constexpr std::uint32_t someHost = 0xc0000201;

TEST_CASE("a log line is plain or JSON") {
    const LogEvent event{"player_joined", {{"name", "Zoë B"}, {"player", 3}, {"room", "a"}}};
    CHECK(formatLogLine(event, someTime, LogFormat::Plain) ==
          "2030-01-31T23:59:05.007Z INFO player_joined name=\"Zoë B\" player=3 room=a\n");
    CHECK(formatLogLine(event, someTime, LogFormat::Json) ==
          R"({"time":"2030-01-31T23:59:05.007Z","severity":"info","event":"player_joined",)"
          R"("name":"Zoë B","player":3,"room":"a"})"
          "\n");
}

TEST_CASE("no text can end a log line, forge a field or reach the terminal as a command") {
    const LogEvent event{"chat", {{"text", "a\" admin=yes\n\x1b[2J\xff{}"}}};
    for (const LogFormat format : allOf<LogFormat>()) {
        CHECK_THAT(formatLogLine(event, someTime, format), mentions(R"("a\" admin=yes\n\u001b[2J�{}")"));
    }
}

TEST_CASE("a stalled log holds no thread up, and says how much it lost") {
    std::promise<void> stalled;
    std::promise<void> resume;
    std::string written;
    {
        Log log{LogFormat::Plain, [&](std::string_view lines) {
                    if (written.empty()) {
                        stalled.set_value();
                        resume.get_future().wait();
                    }
                    written += lines;
                }};
        log.write({"first"});
        stalled.get_future().wait();
        for (std::size_t count = 0; count < Log::maxBacklog + 5; ++count) log.write({"more"});
        resume.set_value();
    }
    CHECK(std::ranges::count(written, '\n') == Log::maxBacklog + 2);
    CHECK(written.ends_with("WARN log_overflow lost=5\n"));
}

TEST_CASE("two servers that share a data folder keep each other's bans") {
    const TempFolder folder;
    BanList first{folder / "new"};
    BanList second{folder / "new"};
    first.set(someHost, Ban{"Иван", "said \"no\"", "today"});
    second.set(someHost + 1, Ban{});
    second.set(someHost + 2, Ban{});
    first.set(someHost + 2, std::nullopt);

    CHECK(BanList{folder / "new"}.all() ==
          Bans{{someHost, {"Иван", "said \"no\"", "today"}}, {someHost + 1, {}}});
    CHECK(second.reasonFor(someHost + 2));
    second.reload();
    CHECK_FALSE(second.reasonFor(someHost + 2));
}

TEST_CASE("the first format of the ban file still opens") {
    const TempFolder folder;
    folder.write(
        "bans.json",
        "\xef\xbb\xbf{\"version\": 1,\r\n\"bans\": [{\"address\": \"192.0.2.1\", \"reason\": \"x\"}]}");
    CHECK(BanList{folder.path()}.reasonFor(someHost) == "x");
}

TEST_CASE("a ban file that cannot be understood is named, and never overwritten") {
    const TempFolder folder;
    BanList bans{folder.path()};
    for (const char* text :
         {"{", R"({"version": 2, "bans": []})", R"({"version": 1, "bans": [{"address": "x"}]})"}) {
        const auto file = folder.write("bans.json", text);
        CHECK_THROWS_WITH(BanList{folder.path()}, mentions(file));
        CHECK_THROWS_AS(bans.set(someHost, Ban{}), FileError);
        CHECK(readFile(file, 100) == text);
    }
    CHECK(bans.reasonFor(someHost));

    std::filesystem::remove(folder / "bans.json");
    bans.set(someHost + 1, Ban{});
    CHECK(BanList{folder.path()}.all().size() == 2);
}

TEST_CASE("metrics count by cause, accumulate their buckets and escape the server's name") {
    ServerState state;
    state.summary.name = R"(a"} 1 \)";
    state.counters.refusals[static_cast<std::size_t>(Cause::Password)] = 3;
    for (const Duration time : {Duration{3us}, Duration{3ms}, Duration{9s}})
        state.counters.load.tickTimes.add(time);

    const std::string page = formatMetrics(state);
    CHECK_THAT(page, mentions(R"(redoubt_info{name="a\"} 1 \\",)"));
    CHECK_THAT(page, mentions("redoubt_refusals_total{cause=\"password\"} 3\n"));
    CHECK_THAT(page, mentions("redoubt_drops_total{cause=\"password\"} 0\n"));
    CHECK_THAT(page, mentions("} 2\nredoubt_tick_seconds_bucket{le=\"+Inf\"} 3\n"));
}

} // namespace
} // namespace redoubt
