#include "protocol/net/enet_transport.hpp"
#include "tests/network/common.hpp"
#include "tests/network/relay.hpp"

#include <sys/time.h>

#include <atomic>

namespace {
std::atomic<long> wallClockStep{0};
}

/// ENet reads the wall clock through this, so a test can step it.
// NOLINTNEXTLINE(readability-identifier-naming): the C library chose the name.
extern "C" int gettimeofday(timeval* time, void* /*zone*/) noexcept {
    const auto now =
        std::chrono::floor<std::chrono::microseconds>(std::chrono::system_clock::now()).time_since_epoch();
    *time = {now.count() / std::micro::den + wallClockStep, now.count() % std::micro::den};
    return 0;
}

namespace redoubt {
namespace {

/// One player who drives through a relay to a server, all on real ENet.
struct Journey {
    explicit Journey(const LinkFaults& faults = {}, Instant start = Instant{1h})
        : game(config(), {}, Wires::Loopback, start), relay(game.address()) {
        relay.faults = faults;
        game.eachStep = [this] { relay.update(game.now()); };
        client = &game.join(
            {.request = {.password = "swordfish"}, .skill = std::nullopt, .server = relay.address()});
        REQUIRE(game.runUntil([this] { return hasTank(*client); }, 30s));
    }

    static ServerConfig config() {
        ServerConfig config = openGround();
        config.password = "swordfish";
        return config;
    }

    /// The tank obeys again, and its player is still the one who joined.
    void checkPlayGoesOn(Duration within) {
        for (const Steering steering : {Steering::Right, Steering::Left}) {
            client->held = {steering};
            CHECK(game.runUntil([&] { return hasTank(*client) && client->tank().input.steering == steering; },
                                within));
        }
        client->held = {};
        game.run(3s);
        CHECK(game.server().counters().joins == 1);
        checkEverybodyAgrees(game);
    }

    VirtualGame game;
    Relay relay;
    VirtualClient* client;
};

bool contains(const std::vector<Bytes>& capture, ByteView secret) {
    return std::ranges::any_of(
        capture, [&](const Bytes& datagram) { return !std::ranges::search(datagram, secret).empty(); });
}

Bytes bytesOf(std::string_view text) {
    return {text.begin(), text.end()};
}

} // namespace

TEST_CASE("play goes on across 25% loss, 300 ms, reordering and duplicates") {
    Journey journey{{300ms, 60ms, 25, 10}};
    journey.game.run(10min);
    journey.checkPlayGoesOn(1500ms);
    CHECK(journey.client->session.stats().resumes == 0);
    CHECK(journey.client->session.stats().snapshots > 30 * 600);
}

TEST_CASE("a sudden rise in the round trip loses no snapshots") {
    Journey journey{{60ms}};
    journey.game.run(10s);
    journey.relay.faults.latency = 200ms;
    journey.game.run(20s);
    CHECK(journey.client->session.stats().snapshotsMissed == 0);
    journey.checkPlayGoesOn(400ms);
}

TEST_CASE("play goes on after a ten-second outage") {
    Journey journey{{100ms}};
    journey.relay.faults.lossPercent = 100;
    journey.game.run(10s);
    journey.relay.faults.lossPercent = 0;
    journey.checkPlayGoesOn(1500ms);
}

TEST_CASE("play goes on when a router changes the client's port") {
    Journey journey{{50ms}};
    journey.relay.changePorts();
    journey.checkPlayGoesOn(5s);
    CHECK(journey.client->session.stats().resumes == 1);
}

TEST_CASE("play goes on when the wall clock is stepped") {
    Journey journey{{50ms}};
    for (const long seconds : {3600L, -86400L, 0L}) {
        wallClockStep = seconds;
        journey.checkPlayGoesOn(200ms);
    }
    CHECK(journey.client->session.stats().resumes == 0);
}

TEST_CASE("play goes on after either side stands still for three seconds") {
    Journey journey{{50ms}};
    const bool server = GENERATE(true, false);
    bool& frozen = server ? journey.game.serverFrozen : journey.client->frozen;
    frozen = true;
    journey.game.run(3s);
    frozen = false;
    journey.checkPlayGoesOn(server ? 800ms : 300ms);
    CHECK(journey.client->session.stats().resumes == 0);
    if (server) CHECK(journey.client->longestLatency > 2900ms);
}

TEST_CASE("play goes on across the wrap of ENet's clock, its sequence numbers and our frames") {
    constexpr int pastSixteenBits = 67'000;
    const auto wrap = GENERATE(std::chrono::milliseconds{1LL << 31}, std::chrono::milliseconds{1LL << 32});
    VirtualGame game{openGround(), {}, Wires::Loopback, Instant{wrap - 5s}};
    VirtualClient& client = game.enter(sittingStill());
    const int ticks = wrap.count() >> 32 != 0 ? pastSixteenBits : 30 * ticksPerSecond;
    for (int tick = 0; tick < ticks; ++tick) {
        game.server().say("x");
        client.held = {tick % 2 == 0 ? Steering::Left : Steering::Right};
        game.run(4 * VirtualGame::stepTime);
    }
    game.run(100ms);
    CHECK(std::ssize(client.chat) == ticks);
    CHECK(client.session.stats().snapshotsMissed == 0);
    CHECK(client.session.stats().resumes == 0);
    CHECK(client.longestLatency < 100ms);
    checkEverybodyAgrees(game);
}

TEST_CASE("large packets that lose a fragment do not clog a client") {
    VirtualGame game{{}, {}, Wires::Loopback};
    auto socket = listenOn({Address::loopbackHost, 0}, 1, 1 << 20);
    Relay relay{socket->address()};
    ManualPeer server{std::move(socket)};
    ManualPeer client{game.openTransport(), relay.address()};
    game.eachStep = [&] {
        client.update(game.now());
        relay.update(game.now());
        server.update(game.now());
    };
    REQUIRE(game.runUntil([&] { return client.hasKeys(); }));

    relay.faults.lossPercent = 10;
    int halfway = 0;
    for (int count = 0; count < 2000; ++count) {
        if (count == 1000) halfway = client.unsequencedCount;
        server.sendRaw(Channel::Unsequenced, Bytes(5000));
        game.run(tickPeriod);
    }
    CHECK(client.unsequencedCount - halfway > 400);
}

TEST_CASE("a capture shows no password, chat or resume secret, and replaying it admits nobody") {
    Journey journey;
    journey.client->session.send(Say{"meet at the bridge"});
    REQUIRE(journey.game.runUntil([&] { return heard(*journey.client, "bridge"); }));
    const ResumeSecret secret = journey.client->session.welcome()->resume;
    for (const auto* capture : {&journey.relay.toServer, &journey.relay.toClients}) {
        CHECK_FALSE(contains(*capture, bytesOf("swordfish")));
        CHECK_FALSE(contains(*capture, bytesOf("bridge")));
        CHECK_FALSE(contains(*capture, secret));
    }

    // Through the same relay port, so that even the cookie is still good.
    journey.client->session.leave(journey.game.now());
    REQUIRE(journey.game.runUntil([&] { return journey.game.server().empty(); }));
    journey.game.run(500ms);
    for (const Bytes& datagram : std::vector{journey.relay.toServer}) {
        journey.relay.sendAsClient(datagram);
        journey.game.run(20ms);
    }
    CHECK(journey.game.server().counters().joins == 1);
    CHECK(journey.game.server().players().empty());
}

} // namespace redoubt
