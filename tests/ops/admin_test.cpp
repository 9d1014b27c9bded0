#include "server/ops/json.hpp"
#include "tests/ops/mentions.hpp"
#include "tests/ops/player.hpp"

#include <catch2/catch_test_macros.hpp>

#include <csignal>

namespace redoubt {
namespace {

JsonValue report(const ServerProcess& server, const std::string& command) {
    return JsonValue::parse(server.admin({command, "--json"}).output);
}

bool admits(const ServerProcess& server, const std::string& password) {
    return RemotePlayer{server, JoinRequest{.password = password}}.playing();
}

TEST_CASE("admin shows players and rooms, and kicks by name or id") {
    ServerProcess server{{"--mode", "deathmatch"}};
    RemotePlayer ann{server, "Ann"};
    RemotePlayer tank{server, "坦克"};

    const JsonValue players = report(server, "players");
    REQUIRE(players.size() == 2);
    CHECK(players[1]["name"] == "坦克");
    CHECK(report(server, "status")["players"] == 2);
    CHECK(eventually([&] { return report(server, "rooms").at(0)["bots"] == 2; }));
    CHECK_THAT(server.admin({"players"}).output, mentions("坦克") && mentions("127.0.0.1:"));

    CHECK(server.admin({"kick", "ann", "be", "nice"}).output == "Kicked Ann.\n");
    CHECK(ann.farewell().cause == Cause::Kicked);
    CHECK_THAT(ann.farewell().text, mentions("be nice"));
    CHECK(server.admin({"kick", players[1]["id"].dump()}).exitCode == 0);
    CHECK(tank.farewell().cause == Cause::Kicked);

    const Finished nobody = server.admin({"kick", "Ann"});
    CHECK(nobody.exitCode == 1);
    CHECK_THAT(nobody.errors, mentions("there is no player \"Ann\""));
}

TEST_CASE("a ban outlives a restart, until it is lifted") {
    const TempFolder data;
    const Words flags{"--data-dir", data.path()};
    {
        ServerProcess server{flags};
        RemotePlayer ann{server, "Ann"};
        CHECK(server.admin({"ban", "Ann", "cheating"}).output == "Banned 127.0.0.1; players removed: 1.\n");
        CHECK(ann.farewell().cause == Cause::Banned);
        server.process().signal(SIGKILL);
    }
    ServerProcess server{flags};
    CHECK_THAT(RemotePlayer(server, "Other").farewell().text, mentions("cheating"));
    CHECK(report(server, "bans").at(0)["player"] == "Ann");

    CHECK(server.admin({"unban", "Ann"}).exitCode == 0);
    CHECK(admits(server, ""));
    CHECK(server.admin({"unban", "127.0.0.1"}).exitCode == 1);
}

TEST_CASE("everybody hears the operator, and nobody a muted player") {
    ServerProcess server;
    RemotePlayer ann{server, "Ann"};
    RemotePlayer bob{server, "Bob"};

    REQUIRE(server.admin({"mute", "Ann"}).exitCode == 0);
    CHECK(report(server, "players").at(0)["muted"] == true);
    ann.session().send(Say{"unheard"});
    REQUIRE(ann.playsOn(30));
    server.admin({"say", "Last", "round"});
    const auto before = bob.hears("Last round");
    REQUIRE(before);
    CHECK(std::ranges::count(*before, "unheard") == 0);

    server.admin({"unmute", "Ann"});
    ann.session().send(Say{"sorry"});
    CHECK(bob.hears("sorry"));
    CHECK(server.admin({"say", std::string(maxChat + 1, 'a')}).exitCode == 2);
}

TEST_CASE("next-level moves a room on") {
    ServerProcess server;
    const RemotePlayer ann{server, "Ann"};
    const JsonValue room = report(server, "rooms").at(0);

    CHECK(server.admin({"next-level", "nowhere"}).exitCode == 1);
    CHECK(server.admin({"next-level", room["name"]}).exitCode == 0);
    CHECK(eventually([&] { return report(server, "rooms").at(0)["level"] != room["level"]; }));
}

TEST_CASE("reload takes a new password and rotation, drops nobody and leaves the file alone") {
    const TempFolder folder;
    const auto file = folder.write("server.toml", "password = 'old'");
    ServerProcess server{{"--config", file}};
    const RemotePlayer ann{server, JoinRequest{.password = "old"}};

    folder.write("yard.txt", "0\n0220\n");
    const std::string edited = "password = 'new' # since today\nlevel = 'yard.txt'\nmax-players = 9";
    folder.write("server.toml", edited);
    CHECK_THAT(server.admin({"reload"}).output, mentions("need a restart: max-players."));
    CHECK_FALSE(admits(server, "old"));
    CHECK(admits(server, "new"));
    server.admin({"next-level"});
    CHECK(eventually([&] { return report(server, "rooms").at(0)["level"] == "yard"; }));
    CHECK(ann.playing());
    CHECK(readFile(file, 1000) == edited);
}

TEST_CASE("SIGHUP reloads, and a bad file changes nothing") {
    const TempFolder folder;
    const auto file = folder.write("server.toml", "password = 'old'");
    ServerProcess server{{"--config", file}};

    folder.write("server.toml", "password = 'new'\nprot = 1");
    CHECK_THAT(server.admin({"reload"}).errors, mentions("server.toml:2: unknown key"));
    server.process().signal(SIGHUP);
    CHECK_THAT(server.process().awaitLine("reload_failed"), mentions("server.toml:2"));
    CHECK(admits(server, "old"));
    CHECK(runToEnd({programPath("redoubt-server"), "health", "--port", server.port()},
                   {{"REDOUBT_CONFIG", file}})
              .exitCode == 0);

    folder.write("server.toml", "password = 'new'");
    server.process().signal(SIGHUP);
    server.process().awaitLine("reloaded");
    CHECK(admits(server, "new"));
}

TEST_CASE("a draining server refuses newcomers, lets the match go on and then exits") {
    ServerProcess server;
    std::optional<RemotePlayer> ann{std::in_place, server, "Ann"};

    CHECK(server.admin({"drain"}).exitCode == 0);
    CHECK(RemotePlayer(server, "Late").farewell().cause == Cause::Draining);
    CHECK(ann->playsOn(10));
    ann.reset();
    CHECK(server.process().wait() == 0);
}

TEST_CASE("with a grace period, the first signal drains and the second stops") {
    ServerProcess server{{"--stop-grace", "600"}};
    const RemotePlayer ann{server, "Ann"};

    server.process().signal(SIGTERM);
    CHECK(eventually([&] { return report(server, "status")["draining"] == true; }));
    CHECK(ann.playsOn(10));
    server.process().signal(SIGINT);
    CHECK(ann.farewell().cause == Cause::Shutdown);
    CHECK(server.process().wait() == 0);
}

TEST_CASE("a grace period ends by itself") {
    ServerProcess server{{"--stop-grace", "1"}};
    const RemotePlayer ann{server, "Ann"};
    server.process().signal(SIGTERM);
    CHECK(ann.farewell().cause == Cause::Shutdown);
    CHECK(server.process().wait() == 0);
}

TEST_CASE("admin, health and query each reach the server on the port that they are given") {
    ServerProcess first{{"--name", "First"}};
    const ServerProcess second{{"--name", "Second"}};
    const std::string program = programPath("redoubt-server");
    CHECK(report(first, "status")["name"] == "First");
    CHECK(report(second, "status")["name"] == "Second");
    CHECK(runToEnd({program, "health"}, {{"REDOUBT_PORT", first.port()}}).output == "ok\n");
    CHECK(JsonValue::parse(runToEnd({program, "query", second.endpoint(), "--json"}).output)["name"] ==
          "Second");

    // Frozen, it keeps its port, so that no other test's server can answer in its place.
    first.process().signal(SIGSTOP);
    const std::string status = "/proc/" + std::to_string(first.process().id()) + "/status";
    REQUIRE(eventually([&] { return readFile(status, 1 << 16).find("(stopped)") != std::string::npos; }));
    Process query{{program, "query", first.endpoint()}};
    const Finished health = runToEnd({program, "health", "--port", first.port()});
    CHECK(health.exitCode == 1);
    CHECK_THAT(health.errors, mentions("does not answer"));
    CHECK(query.wait() == 1);
    CHECK_THAT(query.errors(), mentions("no answer from " + first.endpoint()));
}

TEST_CASE("names and chat stay text in the JSON log") {
    const TempFolder data;
    Process server{{programPath("redoubt-server"), "--bind", "127.0.0.1", "--port", "0", "--no-lan",
                    "--log-format", "json", "--data-dir", data.path()}};
    const std::string address = JsonValue::parse(server.awaitLine("listening"))["address"];
    ThreadedSession player{parseEndpoint(address), JoinRequest{{"\"},{Zoë"}}};
    REQUIRE(eventually([&] { return player.view().room.has_value(); }));

    player.send(Say{"one\ntwo \x1b[31m\\"});
    const JsonValue chat = JsonValue::parse(server.awaitLine("\"chat\""));
    CHECK(chat["name"] == "\"},{Zoë");
    CHECK(chat["text"] == "one two [31m\\");
}

} // namespace
} // namespace redoubt
