#pragma once

#include "client/desktop/play/game.hpp"

namespace redoubt {

/// Shows whichever of the parts below suits the session's state, until the player leaves.
void openGame(AppContext& context, std::unique_ptr<Game> game);

using MakePart = std::unique_ptr<GamePart> (*)(AppContext&, Game&);

std::unique_ptr<GamePart> connectingPart(AppContext& context, Game& game);
std::unique_ptr<GamePart> passwordPart(AppContext& context, Game& game);
std::unique_ptr<GamePart> failurePart(AppContext& context, Game& game);
std::unique_ptr<GamePart> roomsPart(AppContext& context, Game& game);
std::unique_ptr<GamePart> lobbyPart(AppContext& context, Game& game);
std::unique_ptr<GamePart> matchPart(AppContext& context, Game& game);
std::unique_ptr<GamePart> resultsPart(AppContext& context, Game& game);

void openPauseMenu(AppContext& context, Game& game);
void openChatEntry(AppContext& context, Game& game, bool teamOnly);

/// False if others play on this program's server. It then asks the host, and calls `confirmed` on a yes.
bool mayEndGame(AppContext& context, const Game& game, std::function<void()> confirmed);
void leaveGame(AppContext& context, Game& game);

/// Changes a player's side, where there are two.
void switchTeam(Game& game, int player);

} // namespace redoubt
