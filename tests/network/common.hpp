#pragma once

#include "shared/level/format.hpp"
#include "tests/support/manual_peer.hpp"
#include "tests/support/virtual_game.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include <algorithm>

namespace redoubt {

using namespace std::chrono_literals;

inline ClientPlan sittingStill(std::string name = "Player") {
    return {.request = {.names = {std::move(name)}}, .skill = std::nullopt};
}

/// Rooms for a deathmatch on bare ground, 40 blocks wide, where a lone player warms up undisturbed.
inline ServerConfig openGround(int seats = 2) {
    ServerConfig config = configFor(Mode::Deathmatch, seats);
    constexpr int columns = 80;
    constexpr int rows = 16;
    config.automatic.rotation = {{.name = "Open",
                                  .terrain = Terrain{columns, rows},
                                  .markers = {{MarkerKind::Spawn, Team::None, {0, 0}},
                                              {MarkerKind::Spawn, Team::None, {0, rows - 2}}}}};
    return config;
}

inline bool inStage(const VirtualClient& client, RoomStage stage) {
    return client.session.room() && client.session.room()->stage == stage;
}

inline bool hasTank(const VirtualClient& client) {
    return client.seated() && client.tank().phase == TankPhase::Active;
}

inline bool heard(const VirtualClient& client, std::string_view words) {
    return std::ranges::any_of(
        client.chat, [&](const ChatLine& line) { return line.text.find(words) != std::string::npos; });
}

inline bool says(const VirtualClient& client, std::string_view words) {
    return client.session.farewell() && client.session.farewell()->text.find(words) != std::string::npos;
}

/// Every client is still in the game, and every world that one decoded was the server's.
inline void checkEverybodyAgrees(const VirtualGame& game) {
    CHECK(game.audit.compared() > 100);
    CHECK(game.audit.different() == 0);
    CHECK(game.checksumMismatches() == 0);
    for (const VirtualClient& client : game.clients) CHECK(client.session.state() == SessionState::Joined);
}

/// Lets a manual client, which `game` updates from now on, log in and reach a match.
inline void logIn(VirtualGame& game, ManualPeer& peer) {
    game.eachStep = [&] { peer.update(game.now()); };
    REQUIRE(game.runUntil([&] { return peer.hasKeys(); }));
    peer.send(Login{.names = {"Manual"}, .room = RoomChoice{}});
    REQUIRE(game.runUntil([&] { return peer.unsequencedCount > 0; }));
}

} // namespace redoubt
