#pragma once

#include "client/core/join_request.hpp"
#include "client/desktop/app/context.hpp"

// The ways into a game. Each pushes a screen, and leaving the game comes back to the one below it.

namespace redoubt {

/// A game on a server inside this program.
struct OwnGame {
    RoomOptions options;
    std::vector<Level> levels; ///< Empty: the usual ones, which in solo co-op count for progress and scores.
    std::string serverName;    ///< For hosting. Empty: named after the player.
    std::string password;
    std::uint64_t seed = Clock::now().time_since_epoch().count();
};

/// `options` with just enough seats for the players and their bots, and with an opponent if the mode needs
/// one.
RoomOptions soloOptions(RoomOptions options, int players);
std::string usualGameName(const AppContext& context);

/// Starts at once, can be paused, and is open to nobody else.
void playSolo(AppContext& context, const OwnGame& game);
/// Solo co-op, from the furthest stage reached.
void continueCampaign(AppContext& context);
/// Opens a lobby that the LAN can find.
void hostGame(AppContext& context, const OwnGame& game);

struct Destination {
    Endpoint server;
    std::string password;
    std::optional<RoomChoice> room = RoomChoice{}; ///< Empty: show the rooms first.
    bool spectate{};
    bool quitOnFailure{}; ///< A first join that fails ends the program, unless it only needs a password.
};
void joinGame(AppContext& context, const Destination& destination);

} // namespace redoubt
