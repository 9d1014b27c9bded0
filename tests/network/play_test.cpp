#include "tests/network/common.hpp"

namespace redoubt {
namespace {

int killsIn(const World& world) {
    int kills = 0;
    for (const Seat& seat : world.seats) kills += seat.kills;
    return kills;
}

} // namespace

TEST_CASE("over a bad link every client decodes the server's world, through a whole match of each mode") {
    const Mode mode = GENERATE(Mode::Coop, Mode::Deathmatch, Mode::Teams, Mode::Siege, Mode::Ctf);
    CAPTURE(nameOf(mode));
    ServerConfig config = configFor(mode, 4);
    config.automatic.options.timeLimitSeconds = mode == Mode::Coop ? 0 : 60;
    VirtualGame game{config};
    for (int count = 0; count < 4; ++count) game.join({.faults = ordinaryBadLink});
    const VirtualClient& spectator = game.join({.request = {.spectate = true}, .faults = ordinaryBadLink});

    REQUIRE(game.runUntil([&] { return inStage(spectator, RoomStage::Results); }, 10min));
    CHECK(spectator.session.world()->standing.phase == MatchPhase::Over);
    CHECK(killsIn(*spectator.session.world()) > 0);

    REQUIRE(game.runUntil([&] { return game.server().counters().matches == 2; }));
    game.run(3s);
    CHECK(spectator.session.world()->standing.phase == MatchPhase::Playing);
    checkEverybodyAgrees(game);
}

TEST_CASE("a room of 64 plays in step on real sockets") {
    VirtualGame game{configFor(GENERATE(Mode::Deathmatch, Mode::Ctf), 64), {}, Wires::Loopback};
    for (int count = 0; count < 64; ++count) game.join({.faults = ordinaryBadLink});
    game.run(12s);

    REQUIRE(game.server().rooms().size() == 1);
    CHECK(game.server().rooms().front().summary.players == 64);
    CHECK(game.server().counters().snapshots > 64 * 500);
    checkEverybodyAgrees(game);
}

TEST_CASE("snapshots of sixteen tanks in a fight average at most 25 bytes") {
    VirtualGame game{configFor(Mode::Deathmatch, 16, GENERATE(1, 2))};
    for (int count = 0; count < 16; ++count) game.join();
    game.run(5s);
    const ServerCounters before = game.server().counters();
    game.run(25s);
    const ServerCounters& after = game.server().counters();

    CHECK(killsIn(*game.audit.serverWorld()) > 10);
    CHECK(static_cast<double>(after.snapshotBytes - before.snapshotBytes) /
              (after.snapshots - before.snapshots) <=
          25);
    CHECK(after.keyframes == before.keyframes);
    CHECK(after.load.lateInputs == before.load.lateInputs);
}

TEST_CASE("the rooms of a server take turns to acknowledge, so no tick brings a datagram from everybody") {
    constexpr int rooms = 60;
    VirtualGame game{configFor(Mode::Coop, 1)};
    for (int count = 0; count < rooms; ++count) game.join({.skill = std::nullopt});
    game.run(2s);

    std::uint64_t busiest = 0;
    for (int tick = 0; tick < ticksPerSecond; ++tick) {
        const std::uint64_t before = game.serverTraffic().datagramsReceived;
        game.run(4 * VirtualGame::stepTime);
        busiest = std::max(busiest, game.serverTraffic().datagramsReceived - before);
    }
    CHECK(busiest > 0);
    CHECK(busiest <= rooms / 3);
}

TEST_CASE("a lower snapshot rate sends fewer snapshots of the same game") {
    ServerConfig config = configFor(Mode::Coop, 2);
    config.snapshotRate = GENERATE(30, 10);
    VirtualGame game{config};
    const VirtualClient& client = game.enter();
    game.enter({.faults = ordinaryBadLink});
    const auto before = client.session.stats().snapshots;
    game.run(10s);

    CHECK(std::abs(static_cast<int>(client.session.stats().snapshots - before) - 10 * config.snapshotRate) <=
          1);
    CHECK(client.session.stats().snapshotsMissed == 0);
    checkEverybodyAgrees(game);
}

} // namespace redoubt
