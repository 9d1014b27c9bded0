// The loops and threads around the cores, on the real clock.

#include "client/core/threaded_session.hpp"
#include "protocol/net/discovery.hpp"
#include "protocol/net/udp_socket.hpp"
#include "server/core/embedded_server.hpp"
#include "tests/network/common.hpp"
#include "tests/support/private_network.hpp"

#include <set>

namespace redoubt {
namespace {

constexpr ListenOptions onLoopback{{Address::loopbackHost, 0}, false};
constexpr ListenOptions onTheLan{{Address::anyHost, 0}};

bool joins(const ThreadedSession& session) {
    return eventually([&] { return session.view().state != SessionState::Connecting; }) &&
           !session.view().farewell;
}

std::uint64_t ticksOf(EmbeddedServer& server) {
    return server.loop().ask([](Server& core) { return core.counters().load.tickTimes.count(); }).get();
}

/// Asks the LAN until `count` servers have answered, and once more, in case that one is listed twice.
std::vector<FoundServer> discover(std::size_t count) {
    ServerFinder finder;
    const auto search = [&] {
        finder.askLan(Clock::now());
        std::this_thread::sleep_for(100ms);
        return finder.poll(Clock::now());
    };
    eventually([&] { return search().size() >= count; });
    return search();
}

/// Joins two networks by a cable, as hosts 1 and 2 of 10.77.`subnet`.0/24. Leaves the thread in the second.
void cable(const PrivateNetwork& first, const PrivateNetwork& second, int subnet) {
    const std::string device = "lan" + std::to_string(subnet);
    first.enter();
    REQUIRE(runIp({"link", "add", device, "type", "veth", "peer", "name", device, "netns", second.path()}));
    for (const PrivateNetwork* network : {&first, &second}) {
        network->enter();
        const std::string host = "10.77." + std::to_string(subnet) + (network == &first ? ".1" : ".2");
        REQUIRE(runIp({"address", "add", host + "/24", "dev", device}));
        REQUIRE(runIp({"link", "set", device, "up"}));
    }
}

} // namespace

TEST_CASE("a client's thread and a server's thread play, chat and part") {
    std::optional<EmbeddedServer> server{std::in_place, openGround(), onLoopback};
    ThreadedSession session{{"localhost", server->port()}, {.names = {"Ann"}}};
    REQUIRE(joins(session));

    CHECK(eventually([&] {
        session.setInput(0, {Steering::Right});
        const auto picture = session.present();
        return picture && !picture->scene.tanks.empty() && picture->scene.tanks.front().centre.x > 30;
    }));
    session.send(Say{"hello"});
    CHECK(eventually([&] { return !session.takeChat().empty(); }));
    CHECK_FALSE(session.takeSnapshotSamples().empty());

    server.reset();
    REQUIRE(eventually([&] { return session.view().farewell.has_value(); }));
    CHECK(session.view().farewell->cause == Cause::Shutdown);
}

TEST_CASE("a server's thread does not fast-forward after it stood still") {
    EmbeddedServer server{openGround(), onLoopback};
    const ThreadedSession session{{"127.0.0.1", server.port()}, {}};
    REQUIRE(joins(session));

    const Instant start = Clock::now();
    const std::uint64_t before = ticksOf(server);
    server.loop().ask([](Server&) { std::this_thread::sleep_for(1s); }).get();
    REQUIRE(eventually([&] { return ticksOf(server) > before + 30; }));
    const auto ticks = static_cast<std::int64_t>(ticksOf(server) - before);
    CHECK(ticks <= (Clock::now() - start - 1s) / tickPeriod + 10);
}

TEST_CASE("a task for a server's thread that has ended is refused, not left waiting") {
    ServerLoop loop{{}, onLoopback};
    loop.stop();
    loop.run();
    CHECK_THROWS_AS(loop.ask([](Server&) {}).get(), std::future_error);
}

TEST_CASE("a name that nobody knows is told from a server that does not answer") {
    const PrivateNetwork network;
    const ThreadedSession session{{"nowhere.invalid"}, {}};
    REQUIRE_FALSE(joins(session));
    CHECK(session.view().farewell->cause == Cause::UnknownName);
}

TEST_CASE("discovery asks on every interface, and lists each server once at an address that works") {
    const PrivateNetwork upstairs;
    const EmbeddedServer first{{.name = "First"}, onTheLan};
    const EmbeddedServer second{{.name = "Second", .password = "x"}, onTheLan};
    const PrivateNetwork downstairs;
    const EmbeddedServer third{{.name = "Third"}, onTheLan};
    const PrivateNetwork player;
    const PrivateNetwork unplugged;
    cable(unplugged, player, 0);
    cable(upstairs, player, 1);
    cable(upstairs, player, 2);
    cable(downstairs, player, 3);
    REQUIRE(runIp({"route", "replace", "prohibit", "10.77.0.255", "table", "local"}));

    const std::vector<FoundServer> found = discover(3);
    REQUIRE(found.size() == 3);
    std::set<std::string> names;
    for (const FoundServer& server : found) {
        names.insert(server.summary.name);
        CHECK(server.summary.locked == (server.summary.name == "Second"));
        CHECK(joins(
            ThreadedSession{{hostToString(server.address.host), server.address.port}, {.password = "x"}}));
    }
    CHECK(names == std::set<std::string>{"First", "Second", "Third"});
}

TEST_CASE("a host with several addresses can be joined through any of them") {
    const PrivateNetwork host;
    const EmbeddedServer server{{}, onTheLan};
    const PrivateNetwork player;
    cable(host, player, 1);
    host.enter();
    REQUIRE(runIp({"address", "add", "10.77.1.9/24", "dev", "lan1"}));
    CHECK(joins(ThreadedSession{{"127.0.0.9", server.port()}, {}}));
    player.enter();
    for (const char* address : {"10.77.1.1", "10.77.1.9"})
        CHECK(joins(ThreadedSession{{address, server.port()}, {}}));
}

TEST_CASE("where the discovery port cannot be shared there is a warning, and direct joins work") {
    const PrivateNetwork network;
    const UdpSocket squatter{{Address::anyHost, discoveryPort}};
    std::atomic<int> warnings{0};
    const EmbeddedServer server{
        {}, onTheLan, {.log = [&](const LogEvent& event) { warnings += event.warning; }}};
    CHECK(warnings == 1);
    CHECK(joins(ThreadedSession{{"127.0.0.1", server.port()}, {}}));
}

} // namespace redoubt
