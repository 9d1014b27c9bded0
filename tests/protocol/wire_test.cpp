#include "levels/catalog.hpp"
#include "protocol/net/address.hpp"
#include "protocol/wire/bit_stream.hpp"
#include "protocol/wire/datagrams.hpp"
#include "protocol/wire/packed_level.hpp"
#include "protocol/wire/secure_channel.hpp"
#include "protocol/wire/tick_packets.hpp"
#include "protocol/wire/world_delta.hpp"
#include "shared/random.hpp"
#include "shared/text.hpp"
#include "tests/shared/bot_match.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <fmt/core.h>

#include <algorithm>

namespace redoubt {
namespace {

std::string hex(ByteView bytes) {
    std::string text;
    for (const std::uint8_t byte : bytes) text += fmt::format("{:02x}", byte);
    return text;
}

World decoded(const World& baseline, const World& world) {
    Bytes delta;
    encodeDelta(baseline, world, delta);
    World result = baseline;
    applyDelta(baseline, world.tick, delta, result);
    return result;
}

} // namespace

TEST_CASE("numbers come back as they were written, whatever their width") {
    Dice dice{1};
    for (int round = 0; round < 2000; ++round) {
        const std::int64_t value = static_cast<std::int32_t>(dice.next()) >> dice.between(1, 31);
        const int order = dice.below(9);
        Bytes bytes;
        BitWriter writer{bytes};
        codeSmallSigned(writer, value, order);
        codeRanged(writer, value, value - order, value + 100);
        writer.finish();

        BitReader reader{bytes};
        REQUIRE(codeSmallSigned(reader, 0, order) == value);
        std::int64_t ranged{};
        codeRanged(reader, ranged, value - order, value + 100);
        REQUIRE(ranged == value);
        reader.finish();
    }
}

TEST_CASE("a field out of range, a cut packet and a longer one are all refused") {
    const Bytes vote = encodeMessage(Vote{2});
    CHECK(std::get<Vote>(decodeClientMessage(vote)).choice == 2);
    CHECK_THROWS_AS(decodeClientMessage(Bytes{vote[0], 3}), MalformedPacket);
    CHECK_THROWS_AS(decodeClientMessage(Bytes{vote[0]}), MalformedPacket);
    CHECK_THROWS_AS(decodeClientMessage(Bytes{vote[0], vote[1], 0}), MalformedPacket);
    CHECK_THROWS_AS(decodeClientMessage(Bytes{encodeMessage(Say{})[0], 0xff, 0xff}), MalformedPacket);
}

TEST_CASE("the largest messages that a client sends fit one datagram") {
    std::string wide;
    for (int count = 0; count < 500; ++count) wide += "𠀋";
    constexpr std::size_t seal = 16;
    const Login login{{wide, wide}, true, PasswordProof{}, ResumeSecret{}, RoomChoice{1, wide}};
    CHECK(encodeMessage(login).size() + seal <= maxClientPacket);
    CHECK(encodeMessage(Say{wide}).size() + seal <= maxClientPacket);
    CHECK(std::get<Say>(decodeClientMessage(encodeMessage(Say{wide}))).text == wide.substr(0, 4 * maxChat));
}

TEST_CASE("what travels outside a connection has a format that never changes") {
    const Version old{1, "0.1.0"};
    const Version later{513, "9.0"};
    const Bytes request = encodeDatagram(CookieRequest{0x0102030405060708, old});
    CHECK(request.size() == 400);
    CHECK(hex(ByteView{request}.first(21)) == "ffff5244000807060504030201010005302e312e30");
    CHECK(hex(encodeDatagram(CookieReply{7, 0xaabbccdd})) == "ffff5244010700000000000000ddccbbaa");
    CHECK(hex(encodeDatagram(VersionRefusal{7, old, later})) ==
          "ffff5244020700000000000000010005302e312e30010203392e30");
    CHECK(hex(ByteView{encodeDatagram(SummaryRequest{7})}.first(13)) == "ffff5244030700000000000000");

    const ServerSummary summary{9, later, "坦克", "newmode", 3, 64, 1, true};
    CHECK(
        hex(encodeDatagram(SummaryReply{7, summary})) ==
        "ffff52440407000000000000000900000000000000010203392e3006e59da6e5858b076e65776d6f646503004000010001");
    CHECK(std::get<SummaryReply>(*decodeDatagram(encodeDatagram(SummaryReply{7, summary}))).summary ==
          summary);
}

TEST_CASE("repeated inputs cost a bit each") {
    InputPacket packet{ShortFrame::of(4095), ShortFrame::of(4100), maxRepeatedInputs};
    packet.inputs.fill({Input{Steering::Left, true}});
    packet.inputs.back()[1] = {Steering::Up};
    Bytes bytes;
    encodePacket(packet, bytes);
    CHECK(bytes.size() == 10);

    const InputPacket back = decodeInputPacket(bytes);
    CHECK(back.inputs == packet.inputs);
    CHECK(back.acknowledged->near(4098) == 4095);
    CHECK(back.newest.near(4090) == 4100);
}

TEST_CASE("a delta rebuilds the world from any earlier one, in every mode") {
    const Mode mode = GENERATE(from_range(allOf<Mode>()));
    const int seats = mode == Mode::Coop ? 4 : 12;
    const int round = GENERATE(0, 4, 9);
    CAPTURE(nameOf(mode), round);
    BotMatch bots{usualLevel(mode, seats, round, 1),
                  {.mode = mode, .seats = seats, .stage = round + 1, .seed = 1},
                  std::vector(seats, Skill::Normal)};
    std::vector<World> earlier{startWorld(bots.match)};
    Dice dice{1};
    for (int tick = 0; tick < 4000; ++tick) {
        bots.playTick();
        const World& baseline = earlier[dice.below(earlier.size())];
        REQUIRE(decoded(baseline, bots.world) == bots.world);
        if (earlier.size() == 30) earlier.erase(earlier.begin() + 1);
        earlier.push_back(bots.world);
    }
}

TEST_CASE("steady motion costs nothing") {
    const Match match{{.terrain = Terrain{26, 26}}, {.mode = Mode::Deathmatch}};
    World baseline = startWorld(match);
    baseline.tanks[0] = {
        .position = {100, 400}, .facing = Direction::Right, .moving = true, .phase = TankPhase::Active};
    baseline.shells[0] = {.position = {200, 400}, .phase = ShellPhase::Flying, .direction = Direction::Down};
    World world = baseline;
    world.tick += 10;
    world.tanks[0].position.x += 30;
    world.shells[0].position.y += 80;

    Bytes delta;
    encodeDelta(baseline, world, delta);
    CHECK(delta.size() == 1);
    CHECK(decoded(baseline, world) == world);
}

TEST_CASE("a level travels whole, and a damaged one is refused") {
    const Level level = usualLevel(Mode::Siege, 64, 0, 1);
    const Bytes packed = packLevel(level);
    CHECK(unpackLevel(packed) == level);
    CHECK_THROWS_AS(unpackLevel(ByteView{packed}.first(packed.size() / 2)), MalformedPacket);
    CHECK_THROWS_AS(unpackLevel({}), MalformedPacket);
}

TEST_CASE("a sealed packet opens once, in order and unchanged, and a proof fits one connection") {
    SecureChannel client{Side::Client};
    SecureChannel server{Side::Server};
    client.establish(server.publicKey());
    server.establish(client.publicKey());
    const Bytes message{1, 2, 3};
    const Bytes first = client.seal(message);
    REQUIRE(server.open(first) == message);

    SECTION("repeated") {
        CHECK_THROWS_AS(server.open(first), MalformedPacket);
    }
    SECTION("reflected") {
        CHECK_THROWS_AS(client.open(first), MalformedPacket);
    }
    SECTION("changed") {
        Bytes second = client.seal(message);
        second.back() ^= 1U;
        CHECK_THROWS_AS(server.open(second), MalformedPacket);
    }
    SECTION("proofs") {
        CHECK(server.proves(client.proofOf("secret"), "secret"));
        SecureChannel another{Side::Server};
        another.establish(client.publicKey());
        CHECK_FALSE(another.proves(client.proofOf("secret"), "secret"));
    }
}

TEST_CASE("any bytes become visible text, which stays as it is") {
    CHECK(visibleText("  Zoe\u0308\t\u202e x\r\n", 16) == "Zoë x");
    CHECK(visibleText("a\xff", 16) == "a\ufffd");
    CHECK(visibleText("\u0301x\u0301\u0302\u0303\u0304", 16) == "x\u0301\u0302");
    CHECK(visibleText("ab cd", 3) == "ab");

    Dice dice{1};
    const auto pieces =
        std::to_array<std::string>({"a", "e", " ", "\n", "\x1b", "\u0301", "\u0344", "\u200d", "\xe5", "坦",
                                    "\u0958", "\u1100", "\u1161", "\u2028", std::string(1, '\0')});
    for (int round = 0; round < 5000; ++round) {
        std::string text;
        for (int count = dice.below(30); count > 0; --count) text += pieces[dice.below(pieces.size())];
        const std::string visible = visibleText(text, 8);
        CAPTURE(text);
        REQUIRE(visible.size() <= 32);
        REQUIRE(std::ranges::none_of(visible, [](unsigned char byte) { return byte < ' '; }));
        REQUIRE(visibleText(visible, 8) == visible);
    }
}

TEST_CASE("a typed address is read, or its fault named") {
    CHECK(parseEndpoint(" tanks.example ") == Endpoint{"tanks.example", defaultPort});
    CHECK(parseEndpoint("127.0.0.1:9") == Endpoint{"127.0.0.1", 9});
    for (const char* bad : {"", ":1", "a:", "a:0", "a:65536", "a:1x", "::1"}) {
        CHECK_THROWS_AS(parseEndpoint(bad), std::invalid_argument);
    }
}

TEST_CASE("a histogram's quantiles are within a fifth of the truth") {
    TimeHistogram histogram;
    for (int microseconds = 1; microseconds <= 10'000; ++microseconds)
        histogram.add(std::chrono::microseconds{microseconds});
    CHECK(toMilliseconds(histogram.quantile(0.5)) >= 5);
    CHECK(toMilliseconds(histogram.quantile(0.5)) < 6);

    const TimeHistogram earlier = histogram;
    histogram.add(std::chrono::hours{1});
    CHECK(histogram.since(earlier).count() == 1);
    CHECK(histogram.since(earlier).quantile(0) > std::chrono::seconds{1});
}

} // namespace redoubt
