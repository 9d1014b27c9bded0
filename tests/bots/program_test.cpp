#include "protocol/net/udp_socket.hpp"
#include "tests/support/sanitizer.hpp"
#include "tests/support/server_process.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <nlohmann/json.hpp>

#include <csignal>
#include <thread>

namespace redoubt {
namespace {

using namespace std::chrono_literals;
using Catch::Matchers::ContainsSubstring;
using Json = nlohmann::json;

/// Judges by counts alone, which hold however busy the machine is.
Words untimed() {
    return {"--no-default-thresholds", "--threshold", "refused==0", "--threshold", "dropped==0"};
}

struct BotsOutcome : Finished {
    Json report;

    std::string causes() const { return report.at("causes").dump(); }
};

struct BotsProcess {
    BotsProcess(const std::string& server, const Words& flags, const Words& wrapper = {})
        : process(wrapper + Words{programPath("redoubt-bots"), server, "--json", folder / "report.json"} +
                  flags) {}

    void awaitProgress(std::string_view text) const {
        REQUIRE(eventually([&] { return process.errors().find(text) != std::string::npos; }));
    }

    BotsOutcome finish() {
        const int exitCode = process.wait();
        UNSCOPED_INFO(process.output() << process.errors());
        return {{exitCode, process.output(), process.errors()},
                Json::parse(readFile(folder / "report.json", 1 << 24))};
    }

    TempFolder folder;
    Process process;
};

/// On a machine that is busy enough the tester rightly calls a run invalid, so that one is run again.
BotsOutcome validRun(const std::function<BotsOutcome()>& run) {
    BotsOutcome outcome = run();
    for (int again = 0; again < 4 && outcome.report.at("verdict") == "invalid"; ++again) outcome = run();
    return outcome;
}

BotsOutcome runBots(const std::string& server, const Words& flags) {
    return validRun([&] { return BotsProcess{server, flags}.finish(); });
}

void freeze(Process& process, Duration duration) {
    process.signal(SIGSTOP);
    std::this_thread::sleep_for(duration);
    process.signal(SIGCONT);
}

int occurrences(const std::string& text, std::string_view part) {
    int count = 0;
    for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
    return count;
}

TEST_CASE("16 bots play at 100 ms with jitter and loss: all join, none drops, all agree, and kills happen") {
    ServerProcess server{{"--mode", "deathmatch", "--seed", "1"}};
    const BotsOutcome bots =
        runBots(server.endpoint(), untimed() + Words{"--count", "16", "--duration", "8", "--latency", "100",
                                                     "--jitter", "20", "--loss", "5"});
    const Json& report = bots.report;
    CHECK(bots.exitCode == 0);
    CHECK(report.at("verdict") == "pass");
    CHECK(report.at("joined") == 16);
    CHECK(report.at("dropped") == 0);
    CHECK(report.at("checksum_mismatches") == 0);
    CHECK(report.at("snapshots_missed") > 0);
    CHECK(report.at("kills") > 0);
    CHECK(report.at("shots") >= report.at("kills"));
    CHECK(report.at("correction_rate").is_number());
    CHECK(report.at("input_latency_ms").at("p50") >= 80);
    CHECK(report.at("server").at("tick_ms").at("p50") > 0);
    CHECK(report.at("bytes_per_player_second").at("down") > 0);
    CHECK(report.at("timeline").size() >= 7);
    CHECK_THAT(bots.output, ContainsSubstring("Verdict: pass"));
}

TEST_CASE("bots get ready in a private room's lobby, are watched, come and go, and say goodbye") {
    ServerProcess server{{"--password", "open sesame"}};
    const BotsOutcome bots =
        runBots(server.endpoint(),
                untimed() + Words{"--count", "2", "--spectators", "1", "--churn", "1", "--duration", "4",
                                  "--room", "den", "--password", "open sesame"});
    CHECK(bots.exitCode == 0);
    CHECK(bots.report.at("joined") > 3);
    CHECK_THAT(server.process().output(), ContainsSubstring("match_started"));
    CHECK(eventually([&] {
        const std::string log = server.process().output();
        return occurrences(log, "cause=left") == occurrences(log, "player_joined");
    }));
}

TEST_CASE("bots fail when no server answers") {
    const UdpSocket silent{{Address::loopbackHost, 0}};
    const BotsOutcome bots = runBots(toString(silent.address()), {"--count", "3", "--duration", "1"});
    CHECK(bots.exitCode == 1);
    CHECK(bots.report.at("verdict") == "fail");
    CHECK(bots.report.at("refused_by_cause") == Json{{"no_reply", 3}});
    CHECK_THAT(bots.errors, ContainsSubstring("No reply from"));
}

TEST_CASE("bots that are refused fail, by cause") {
    SECTION("a wrong password, which ends the test at once") {
        ServerProcess server{{"--password", "right"}};
        const BotsOutcome bots =
            runBots(server.endpoint(), {"--count", "2", "--duration", "600", "--password", "no"});
        CHECK(bots.exitCode == 1);
        CHECK(bots.report.at("refused_by_cause") == Json{{"password", 2}});
    }
    SECTION("a full server") {
        ServerProcess server{{"--max-players", "3"}};
        const BotsOutcome bots = runBots(server.endpoint(), {"--count", "5", "--duration", "3"});
        CHECK(bots.exitCode == 1);
        CHECK(bots.report.at("joined") == 3);
        CHECK(bots.report.at("refused_by_cause") == Json{{"full", 2}});
    }
}

TEST_CASE("bots fail when their server ends") {
    const auto [signal, cause] =
        GENERATE(std::pair{SIGKILL, "connection_lost"}, std::pair{SIGTERM, "shutdown"});
    const BotsOutcome outcome = validRun([number = signal] {
        ServerProcess server;
        BotsProcess bots{server.endpoint(), {"--count", "2", "--duration", "6"}};
        bots.awaitProgress("2 connected");
        server.process().signal(number);
        return bots.finish();
    });
    CHECK(outcome.exitCode == 1);
    CHECK(outcome.report.at("dropped_by_cause") == Json{{cause, 2}});
}

TEST_CASE("a threshold that is missed, or has no samples, fails the run") {
    ServerProcess server;
    const BotsOutcome bots =
        runBots(server.endpoint(), {"--count", "1", "--duration", "2", "--predict", "0", "--threshold",
                                    "kills>1000", "--threshold", "correction_rate<1"});
    CHECK(bots.exitCode == 1);
    CHECK_THAT(bots.causes(), ContainsSubstring("kills>1000 was missed"));
    CHECK_THAT(bots.causes(), ContainsSubstring("correction_rate<1 was missed: no samples"));
}

TEST_CASE("a freeze of the server shows in the percentiles") {
    const BotsOutcome outcome = validRun([] {
        ServerProcess server;
        BotsProcess bots{server.endpoint(), {"--count", "4", "--duration", "7"}};
        bots.awaitProgress("4 connected");
        freeze(server.process(), 2s);
        return bots.finish();
    });
    CHECK(outcome.exitCode == 1);
    CHECK(outcome.report.at("input_latency_ms").at("p99") > 1000);
    CHECK(outcome.report.at("snapshot_gap_ms").at("p99") > 1000);
}

TEST_CASE("a freeze of the tester makes the run invalid, even if it outlasts the run") {
    ServerProcess server;
    BotsProcess bots{server.endpoint(), {"--count", "4", "--duration", "3"}};
    bots.awaitProgress(" connected");
    freeze(bots.process, 2500ms);
    const BotsOutcome outcome = bots.finish();
    CHECK(outcome.exitCode == 3);
    CHECK(outcome.report.at("verdict") == "invalid");
    CHECK_THAT(outcome.causes(), ContainsSubstring("The tester itself stood still"));
}

TEST_CASE("the tester raises its limit of descriptors, and names it where it cannot") {
    if (sanitized) SKIP("a sanitizer needs descriptors of its own");
    ServerProcess server;
    const Words flags = untimed() + Words{"--count", "40", "--duration", "2"};
    const auto limitedBy = [](const std::string& limit) {
        return Words{"sh", "-c", limit + " && exec \"$@\"", "sh"};
    };

    const BotsOutcome hard = BotsProcess{server.endpoint(), flags, limitedBy("ulimit -n 20")}.finish();
    CHECK(hard.exitCode == 3);
    CHECK(hard.report.at("refused") == 0);
    CHECK_THAT(hard.causes(), ContainsSubstring("(ulimit -n) is 20"));

    const BotsOutcome soft = BotsProcess{server.endpoint(), flags, limitedBy("ulimit -S -n 20")}.finish();
    CHECK(soft.report.at("joined") == 40);
}

TEST_CASE("interrupted bots still report") {
    ServerProcess server;
    const TempFolder folder;
    BotsProcess bots{server.endpoint(),
                     {"--count", "2", "--duration", "600", "--html", folder / "report.html"}};
    bots.awaitProgress("2 connected");
    bots.process.signal(SIGINT);
    const BotsOutcome outcome = bots.finish();
    CHECK(outcome.report.at("interrupted") == true);
    CHECK(outcome.report.at("joined") == 2);
    CHECK_THAT(outcome.output, ContainsSubstring("Verdict:"));
    CHECK_THAT(readFile(folder / "report.html", 1 << 20), ContainsSubstring("<svg"));
}

TEST_CASE("a search for the capacity says that --max-players was the limit") {
    ServerProcess server{{"--max-players", "6"}};
    const BotsOutcome bots = runBots(server.endpoint(), untimed() + Words{"--find-capacity", "--step", "1"});
    CHECK(bots.exitCode == 0);
    CHECK_THAT(bots.output, ContainsSubstring("holds 6 players") && ContainsSubstring("--max-players"));
    CHECK(bots.report.at("capacity").at("limit") == "server_settings");
}

TEST_CASE("a search fails if the server dies, whatever it held before") {
    const BotsOutcome outcome = validRun([] {
        ServerProcess server;
        BotsProcess bots{server.endpoint(),
                         untimed() + Words{"--find-capacity", "--step", "2", "--duration", "10"}};
        bots.awaitProgress("64 connected");
        server.process().signal(SIGKILL);
        return bots.finish();
    });
    CHECK(outcome.exitCode == 1);
    CHECK_THAT(outcome.causes(), ContainsSubstring("stopped answering"));
}

TEST_CASE("bad usage of the bots is named before any load is made") {
    const auto [flags, named] = GENERATE(table<Words, std::string>({
        {{"--count", "0"}, "--count"},
        {{"--loss", "101"}, "--loss"},
        {{"--duration", "nan"}, "--duration"},
        {{"--skill", "godlike"}, "godlike"},
        {{"--threshold", "speed<1"}, "speed"},
        {{"--json", "/no/such/folder/report.json"}, "/no/such/folder"},
        {{"--wrong"}, "--wrong"},
    }));
    const UdpSocket silent{{Address::loopbackHost, 0}};
    const Finished bots = runToEnd(Words{programPath("redoubt-bots"), toString(silent.address())} + flags);
    CHECK(bots.exitCode == 2);
    CHECK(bots.output.empty());
    CHECK_THAT(bots.errors, ContainsSubstring(named));
    CHECK_FALSE(silent.receive());
}

} // namespace
} // namespace redoubt
