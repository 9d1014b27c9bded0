#include "platform/local_socket.hpp"
#include "tests/ops/mentions.hpp"
#include "tests/ops/player.hpp"
#include "tests/support/sanitizer.hpp"

#include <catch2/catch_test_macros.hpp>
#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <thread>

// The program as containers, service managers and shells treat it.

namespace redoubt {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

const Words onLoopback{"--bind", "127.0.0.1", "--port", "0", "--no-lan"};
const Words asStranger{"setpriv", "--reuid=54321", "--regid=54321", "--clear-groups", "--pdeathsig=keep"};

void skipUnlessAllowed(const Words& wrapper) {
    const Finished trial = runToEnd(wrapper + Words{"true"});
    if (trial.exitCode != 0) SKIP("this needs privileges: " << trial.errors);
}

/// The server program where any user can run it, wherever the checkout is.
struct PublicCopy : TempFolder {
    PublicCopy() {
        fs::permissions(path(), fs::perms::others_read | fs::perms::others_exec, fs::perm_options::add);
        fs::copy_file(programPath("redoubt-server"), program);
        fs::permissions(program, fs::perms::others_read | fs::perms::others_exec, fs::perm_options::add);
    }

    std::string program = path() / "redoubt-server";
};

long statusField(const fs::path& process, const std::string& name) {
    const std::string status = readFile(process / "status", 1 << 16);
    return std::stol(status.substr(status.find('\n' + name + ':') + name.size() + 2));
}

fs::path procOf(int id) {
    return fmt::format("/proc/{}", id);
}

/// Whether a whole second comes in which none of its threads wakes.
bool fallsAsleep(int id) {
    const auto wakeUps = [id] {
        long count = 0;
        for (const auto& thread : fs::directory_iterator{procOf(id) / "task"}) {
            count += statusField(thread, "voluntary_ctxt_switches");
        }
        return count;
    };
    return eventually([&] {
        const long before = wakeUps();
        std::this_thread::sleep_for(1s);
        return wakeUps() == before;
    });
}

TEST_CASE("as process 1, SIGTERM tells the players, leaves whole replays and exits 0") {
    const Words asInit{"unshare", "--pid", "--fork", "--kill-child", "--mount-proc"};
    skipUnlessAllowed(asInit);
    const TempFolder replays;
    ServerProcess server{{"--record", replays.path()}, {}, asInit};
    const RemotePlayer ann{server, "Ann"};
    REQUIRE(ann.playsOn(30));

    const int wrapper = server.process().id();
    kill(std::stoi(readFile(fmt::format("/proc/{0}/task/{0}/children", wrapper), 100)), SIGTERM);
    CHECK(server.process().wait() == 0);
    CHECK(ann.farewell().cause == Cause::Shutdown);
    CHECK_FALSE(ann.farewell().text.empty());

    REQUIRE_FALSE(fs::is_empty(replays.path()));
    const Finished verified =
        runToEnd({programPath("redoubt-server"), "verify", fs::directory_iterator{replays.path()} -> path()});
    CHECK(verified.exitCode == 0);
    CHECK_THAT(verified.output, !mentions("cut short"));
}

TEST_CASE("an empty server sleeps, before its first player and after its last, and wakes for a query") {
    const TempFolder replays;
    ServerProcess server{{"--http", "127.0.0.1:0", "--record", replays.path()}};
    const int id = server.process().id();
    CHECK(fallsAsleep(id));
    CHECK(RemotePlayer(server, "Ann").playsOn(10));
    CHECK(fallsAsleep(id));
    CHECK(runToEnd({programPath("redoubt-server"), "query", server.endpoint()}).exitCode == 0);
    CHECK(server.admin({"health"}).exitCode == 0);
}

TEST_CASE("an empty server stays under 12 MiB") {
    ServerProcess server;
    const int id = server.process().id();
    if (sanitized) SKIP("a sanitizer needs memory of its own");
    REQUIRE(server.admin({"health"}).exitCode == 0);
    CHECK(statusField(procOf(id), "VmRSS") < 12 * 1024);
}

TEST_CASE(
    "any UID can run a server with no HOME on a read-only root, and is told once about its data folder") {
    const Words confined =
        Words{"unshare", "--mount", "sh", "-c", "mount -o remount,bind,ro / && exec \"$@\"", "sh"} +
        asStranger;
    skipUnlessAllowed(confined);
    const PublicCopy copy;
    const Variables homeless{{"HOME", ""}, {"XDG_STATE_HOME", ""}, {"XDG_RUNTIME_DIR", ""}};
    Process server{confined + Words{copy.program, "--data-dir", copy / "data"} + onLoopback, homeless};
    const std::string port =
        std::to_string(parseEndpoint(logField(server.awaitLine("listening"), "address")).port);
    const Words command = confined + Words{copy.program, "--port", port};

    CHECK_THAT(server.awaitLine("WARN"), mentions("UID 54321") && mentions(copy / "data"));
    CHECK(runToEnd(command + Words{"health"}, homeless).output == "ok\n");
    CHECK_THAT(runToEnd(command + Words{"admin", "ban", "192.0.2.1"}, homeless).output,
               mentions("NOT saved"));
    CHECK_THAT(runToEnd(command + Words{"admin", "bans"}, homeless).output, mentions("192.0.2.1"));
    CHECK(server.output().find("WARN") == server.output().rfind("WARN"));

    const Finished recording =
        runToEnd(confined + Words{copy.program, "--record", copy / "replays"} + onLoopback, homeless);
    CHECK(recording.exitCode == 2);
    CHECK_THAT(recording.errors, mentions("UID 54321") && mentions(copy / "replays"));
}

TEST_CASE("only a server's own user can command it") {
    skipUnlessAllowed(asStranger);
    const PublicCopy copy;
    Process server{asStranger + Words{copy.program, "--data-dir", copy / "data"} + onLoopback};
    const Endpoint game = parseEndpoint(logField(server.awaitLine("listening"), "address"));
    const Words admin{copy.program, "admin", "--port", std::to_string(game.port)};

    const Finished refused = runToEnd(admin + Words{"drain"});
    CHECK(refused.exitCode == 1);
    CHECK_THAT(refused.errors, mentions("only from UID 54321"));

    // The server checks too, for a client that does not.
    const Words sockets = localSocketNames(fmt::format("redoubt-server/7f000001/{:x}/", game.port));
    REQUIRE(sockets.size() == 1);
    const auto connection = LocalConnection::to(sockets.front(), testPatience);
    REQUIRE(connection);
    connection->send("0drain");
    CHECK(connection->receive(1000).value_or("").empty());
    CHECK_THAT(runToEnd(asStranger + admin + Words{"status", "--json"}).output,
               mentions("\"draining\": false"));
}

TEST_CASE("log lines come through a pipe at once, and a full pipe stops neither play nor the exit") {
    const TempFolder folder;
    const std::string pipe = folder / "log";
    REQUIRE(mkfifo(pipe.c_str(), 0600) == 0);
    const Descriptor ends{open(pipe.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC)};
    Process server{Words{"sh", "-c", R"(exec "$@" > "$0")", pipe, programPath("redoubt-server"), "--data-dir",
                         folder.path()} +
                   onLoopback};

    std::string line(1000, '\0');
    REQUIRE(eventually([&] { return read(ends.number(), line.data(), line.size()) > 0; }));
    while (write(ends.number(), "x", 1) == 1) {
    }

    const ThreadedSession player{parseEndpoint(logField(line, "address")), {}};
    CHECK(eventually([&] { return player.view().frame != noFrame; }));
    server.signal(SIGTERM);
    CHECK(server.wait() == 0);
}

TEST_CASE("a server that cannot start says why in one line") {
    ServerProcess running{{"--http", "127.0.0.1:0"}};
    const std::string http = logField(running.process().awaitLine("listening"), "http");
    const TempFolder folder;
    folder.write("broken/bans.json", "[");

    struct Failure {
        Words flags;
        int exitCode;
        std::string cause;
    };
    const std::vector<Failure> failures{{{"--port", running.port()}, 1, running.port()},
                                        {{"--http", http}, 1, http},
                                        {{"--prot", "1"}, 2, "--port"},
                                        {{"--level", folder.write("bad.txt", "..\n.?\n")}, 2, "bad.txt:2"},
                                        {{"--config", folder / "absent.toml"}, 2, "absent.toml"},
                                        {{"--data-dir", folder / "broken"}, 2, "bans.json"},
                                        {{"verify", folder / "bad.txt"}, 2, "bad.txt"}};
    for (const auto& [flags, exitCode, cause] : failures) {
        const Finished run =
            runToEnd(Words{programPath("redoubt-server"), "--data-dir", folder.path()} + onLoopback + flags);
        CAPTURE(flags, run.errors);
        CHECK(run.exitCode == exitCode);
        CHECK(run.output.empty());
        CHECK_THAT(run.errors, mentions(cause));
        CHECK(std::ranges::count(run.errors, '\n') == 1);
    }
}

TEST_CASE("alone on a machine, a server needs no flag to be found, and discover lists every one") {
    const Words isolated{"unshare", "--net", "sh", "-c", "ip link set lo up && exec \"$@\"", "sh"};
    skipUnlessAllowed(isolated);
    const TempFolder data;
    const Words program{programPath("redoubt-server"), "--data-dir", data.path()};
    Process first{isolated + program + Words{"--port", "8001", "--name", "First"}};
    first.awaitLine("listening");
    const Words beside = Words{"nsenter", "--net=" + (procOf(first.id()) / "ns/net").string()} + program;
    CHECK(runToEnd(beside + Words{"health"}).exitCode == 0);
    CHECK_THAT(runToEnd(beside + Words{"health", "--port", "8002"}).errors,
               mentions("no server on port 8002"));

    Process second{beside + Words{"--port", "8002", "--name", "Second"}};
    second.awaitLine("listening");
    CHECK_THAT(runToEnd(beside + Words{"admin", "drain"}).errors, mentions("several servers"));
    const std::string listed = runToEnd(beside + Words{"discover"}).output;
    CHECK_THAT(listed, mentions("127.0.0.1:8001") && mentions("127.0.0.1:8002") && mentions("Second"));
    CHECK(std::ranges::count(listed, '\n') == 2);
}

} // namespace
} // namespace redoubt
