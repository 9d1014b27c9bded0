#pragma once

#include "levels/stage_font.hpp"
#include "protocol/match_observer.hpp"
#include "protocol/net/address.hpp"
#include "protocol/wire/messages.hpp"

#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace redoubt {

struct RoomPlan {
    std::string name; ///< Of a named room.
    RoomOptions options;
    std::vector<Level> rotation; ///< Empty: the usual levels for mode and size.
    bool lobby{};                ///< Its first player sets it up, and it waits until all are ready.
};

struct ServerConfig {
    std::string name = "Redoubt";
    std::string password;
    int maxPlayers = 256;   ///< Connections, with spectators and those that may still resume.
    int maxPerAddress = 64; ///< Loopback is exempt.
    int snapshotRate = 60;  ///< A divisor of 60.
    int idleSeconds = 90;   ///< Of play without input, after which a player spectates. 0: never.
    std::uint64_t seed{};
    bool pausable{};    ///< For a game's own server.
    bool hosted{};      ///< By a player, for friends: all share one room, whose lobby may choose any size.
    RoomPlan automatic; ///< For the rooms that open as players arrive, and private ones.
    std::vector<RoomPlan> named;
    StageFont font; ///< For the endless stages.
};

/// One thing that happened. Text that players chose is already visible text, on one line.
struct LogEvent {
    using Value = std::variant<std::string, std::int64_t>;

    std::string_view name; ///< Such as "player_joined".
    std::vector<std::pair<std::string_view, Value>> fields;
    bool warning{};
};

/// How a server reaches the program around it. All are called on the server's thread; any may be left empty.
struct ServerHooks {
    std::function<void(const LogEvent&)> log;
    /// The reason, if this host is banned.
    std::function<std::optional<std::string>(std::uint32_t host)> banOf;
    /// Called when a room opens. The observer is destroyed when it closes.
    std::function<std::unique_ptr<MatchObserver>(std::string_view room)> observeRoom;
    /// Called when the number of connected players has changed.
    std::function<void(int players)> playersChanged;
};

} // namespace redoubt
