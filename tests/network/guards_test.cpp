#include "protocol/net/enet_transport.hpp"
#include "protocol/net/udp_socket.hpp"
#include "protocol/wire/packed_level.hpp"
#include "tests/network/common.hpp"

#include <deque>

namespace redoubt {
namespace {

Bytes noise(Dice& dice, int size) {
    Bytes bytes(size);
    std::ranges::generate(bytes, [&] { return static_cast<std::uint8_t>(dice.next()); });
    return bytes;
}

Frame frameOf(const ManualPeer& peer) {
    return decodeSnapshotPacket(peer.lastUnsequenced).frame.bits;
}

InputPacket drivingAndFiring(Frame seen, Frame ahead) {
    InputPacket packet{ShortFrame::of(seen), ShortFrame::of(seen + ahead), maxRepeatedInputs};
    packet.inputs.fill({Input{Steering::Right, true}, Input{Steering::Right, true}});
    return packet;
}

/// A server that a test speaks for, and a real client that has logged in to it.
struct BrokenServer {
    BrokenServer() {
        game.eachStep = [this] { server.update(game.now()); };
        REQUIRE(game.runUntil([this] { return !server.messages.empty(); }));
    }

    VirtualGame game;
    Address address{0xc6120002, defaultPort};
    ManualPeer server{game.network.open(address)};
    VirtualClient& client = game.join({.server = address});
};

} // namespace

TEST_CASE("nothing before the cookie takes a slot, and no reply is larger than its request") {
    std::string longName;
    for (int count = 0; count < 100; ++count) longName += "𠀋";
    const auto transport = listenOn({Address::loopbackHost, 0}, 4, 1 << 20);
    Server server{{.name = longName}, *transport};
    const UdpSocket stranger{{Address::loopbackHost, 0}};
    Instant now{1h};
    const auto repliesTo = [&](ByteView request) {
        stranger.send(transport->address(), request);
        server.receive(now += 1ms);
        const auto reply = stranger.receive();
        if (reply) CHECK(reply->bytes.size() <= request.size());
        return reply.has_value();
    };

    for (const Datagram& request :
         {Datagram{CookieRequest{1, Version::ours()}}, Datagram{CookieRequest{1, {999, longName}}},
          Datagram{SummaryRequest{1}}}) {
        const Bytes bytes = encodeDatagram(request);
        CHECK(repliesTo(bytes));
        CHECK_FALSE(repliesTo(ByteView{bytes}.first(bytes.size() - 1)));
    }
    CHECK_FALSE(repliesTo(encodeDatagram(SummaryReply{})));
    Dice dice{1};
    for (int count = 0; count < 2000; ++count) REQUIRE_FALSE(repliesTo(noise(dice, dice.between(1, 5000))));

    const auto client = openClientTransport();
    client->connect(transport->address(), 12345);
    client->flush(now);
    server.receive(now);
    CHECK_FALSE(transport->busy());
    CHECK(server.empty());
}

TEST_CASE("empty and oversized datagrams do not keep the server from reading what follows them") {
    const auto transport = listenOn({Address::loopbackHost, 0}, 4, 1 << 20);
    Server server{{}, *transport};
    const UdpSocket stranger{{Address::loopbackHost, 0}};
    const Bytes junk(GENERATE(0, 5000));
    for (int count = 0; count < 10; ++count) {
        stranger.send(transport->address(), junk);
        stranger.send(transport->address(), encodeDatagram(SummaryRequest{}));
    }
    server.receive(Instant{1h});
    CHECK(transport->traffic().datagramsSent == 10);
}

TEST_CASE("queries from one address are limited, above what a LAN party asks") {
    VirtualGame game;
    const auto asker = game.openTransport();
    for (int count = 0; count < 1000; ++count)
        asker->sendDatagram(game.address(), encodeDatagram(SummaryRequest{}));
    asker->flush(game.now());
    game.step();
    CHECK(game.server().counters().limitedQueries == 600);
}

TEST_CASE("a real player joins while hundreds of handshakes stall, and those expire") {
    const bool halfOpen = GENERATE(true, false);
    VirtualGame game{{.maxPlayers = 4}, {}, Wires::Loopback};
    std::deque<ManualPeer> stalled;
    for (int count = 0; count < 700; ++count) {
        ManualPeer& peer = stalled.emplace_back(game.openTransport(), game.address());
        peer.stopsAfterConnecting = halfOpen;
        for (int step = 0; step < (halfOpen ? 1 : 2); ++step) {
            game.step();
            peer.update(game.now());
        }
    }
    game.step();
    CHECK(game.server().connections() == (halfOpen ? 0 : 504));

    const VirtualClient& player = game.join();
    CHECK(game.runUntil([&] { return player.seated(); }, 1s));
    game.run(11s);
    CHECK(game.server().connections() == 1);
}

TEST_CASE("extra, future and repeated inputs give no speed, no extra shot and no other seat") {
    VirtualGame game{openGround()};
    VirtualClient& honest = game.enter(sittingStill());
    ManualPeer flooder{game.openTransport(), game.address()};
    logIn(game, flooder);
    REQUIRE(game.runUntil([&] { return hasTank(honest) && honest.session.world()->tick > 120; }));
    const TankId seat = flooder.last<RoomState>()->ownSeats.front();
    const auto server = [&]() -> const World& { return *game.audit.serverWorld(); };
    const Point start = server().tanks[seat].position;

    game.eachStep = [&] {
        for (const Frame ahead : {1, 1, 30, 63, 64, 500, -500})
            flooder.send(drivingAndFiring(frameOf(flooder), ahead));
        flooder.update(game.now());
    };
    const Tick from = server().tick;
    game.runUntil([&] {
        const auto shells = std::span{server().shells}.subspan(seat * shellsPerTank, shellsPerTank);
        REQUIRE(std::ranges::count(shells, ShellPhase::Flying, &Shell::phase) <= 1);
        return server().tick == from + 200;
    });

    const int driven = server().tanks[seat].position.x - start.x;
    CHECK(driven > 190 * 3);
    CHECK(driven <= 200 * 3);
    CHECK(honest.tank().input == Input{});
}

TEST_CASE("false acknowledgements, or none, draw few keyframes") {
    const bool lies = GENERATE(true, false);
    VirtualGame game;
    ManualPeer peer{game.openTransport(), game.address()};
    logIn(game, peer);
    Dice dice{1};
    game.eachStep = [&] {
        if (lies && dice.percent(1))
            peer.send(InputPacket{ShortFrame::of(frameOf(peer) + dice.between(-200, 200))});
        peer.update(game.now());
    };
    game.run(20s);
    CHECK(game.server().counters().keyframes <= (lies ? 20 : 1));
    if (!lies) CHECK(peer.unsequencedCount <= 3 * ticksPerSecond);
}

TEST_CASE("a malformed, oversized, fragmented, empty or endless packet costs only its sender") {
    VirtualGame game{{}, {}, Wires::Loopback};
    const VirtualClient& bystander = game.enter();
    ManualPeer peer{game.openTransport(), game.address()};
    logIn(game, peer);
    Dice dice{1};

    SECTION("unsealed") {
        peer.sendRaw(Channel::Reliable, noise(dice, 40));
    }
    SECTION("of no known kind") {
        peer.sendSealed(Bytes{200});
    }
    SECTION("a second login") {
        peer.send(Login{.names = {"Again"}});
    }
    SECTION("bad inputs") {
        peer.sendRaw(Channel::Unsequenced, Bytes(20, 0xff));
    }
    SECTION("oversized") {
        peer.sendRaw(Channel::Reliable, noise(dice, maxClientPacket + 1));
    }
    SECTION("in fragments") {
        peer.sendRaw(GENERATE(Channel::Reliable, Channel::Unsequenced), noise(dice, 20'000));
    }
    SECTION("empty") {
        peer.sendRaw(GENERATE(Channel::Reliable, Channel::Unsequenced), {});
    }
    SECTION("a flood") {
        game.eachStep = [&] {
            for (int count = 0; count < 20; ++count) {
                peer.send(InputPacket{});
                peer.update(game.now());
            }
        };
    }

    REQUIRE(game.runUntil([&] { return game.server().players().size() == 1; }, 2s));
    CHECK(game.server().counters().drops[static_cast<std::size_t>(Cause::Misbehaved)] == 1);
    game.run(2s);
    CHECK(bystander.session.stats().snapshotsMissed == 0);
    checkEverybodyAgrees(game);
}

TEST_CASE("a client that reads nothing is dropped") {
    VirtualGame game{{}, {}, Wires::Loopback};
    game.enter();
    ManualPeer deaf{game.openTransport(), game.address()};
    logIn(game, deaf);
    const bool busyRoom = GENERATE(false, true);
    game.eachStep = [&] {
        if (busyRoom) game.server().say("news");
    };
    CHECK(game.runUntil([&] { return game.server().connections() == 1; }, busyRoom ? 6s : 35s));
    checkEverybodyAgrees(game);
}

TEST_CASE("a client ends cleanly when its server makes no sense") {
    BrokenServer broken;
    ManualPeer& server = broken.server;
    const Bytes level = packLevel(openGround().automatic.rotation.front());

    SECTION("no welcome") {
        server.send(ServerMessage{Paused{true}});
    }
    SECTION("after the welcome") {
        server.send(Welcome{});
        SECTION("an unknown message") {
            server.sendSealed(Bytes{99});
        }
        SECTION("a keyframe of no match") {
            server.send(Keyframe{});
        }
        SECTION("a damaged level") {
            server.send(MatchStart{{}, {level.begin(), level.end() - 1}});
        }
        SECTION("a keyframe that fails its checksum") {
            server.send(MatchStart{{}, level});
            server.send(Keyframe{.delta = {0b1000}});
        }
    }
    broken.game.run(100ms);
    CHECK(broken.client.cause() == Cause::BrokenServer);
}

TEST_CASE("a client takes no seat that the match does not have") {
    BrokenServer broken;
    broken.server.send(Welcome{});
    broken.server.send(RoomState{.seats = std::vector<SeatState>(64), .ownSeats = {63}});
    broken.server.send(MatchStart{{}, packLevel(openGround().automatic.rotation.front())});
    broken.game.run(100ms);
    REQUIRE(broken.client.session.match() != nullptr);
    CHECK(broken.client.session.ownSeats().empty());
}

} // namespace redoubt
