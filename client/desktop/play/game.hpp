#pragma once

#include "client/desktop/draw/match_view.hpp"
#include "client/desktop/play/campaign.hpp"
#include "client/desktop/play/chat.hpp"
#include "client/desktop/play/connection.hpp"
#include "client/desktop/ui/text_edit.hpp"
#include "server/core/embedded_server.hpp"

namespace redoubt {

enum class GameKind : std::uint8_t { Solo, Hosted, Joined };

/// What the screens of one game share, from joining to leaving.
struct Game {
    Game(AppContext& context, GameKind gameKind, Destination destination,
         std::unique_ptr<EmbeddedServer> ownServer = {})
        : kind(gameKind), server(std::move(ownServer)),
          connection(context, std::move(destination), gameKind == GameKind::Joined),
          players(context.preferences.players), browsing(!connection.destination().room) {}

    GameKind kind;
    std::unique_ptr<EmbeddedServer> server; ///< Before the connection, so that it outlives it.
    GameConnection connection;
    int players;                    ///< At this machine.
    bool browsing;                  ///< Outside a room by choice, and not merely waiting for one.
    TextEdit roomName{maxRoomName}; ///< Outlives the form, which may go while a pad's keyboard types into it.
    std::string addresses;          ///< At which others can join a hosted game.
    std::optional<Campaign> campaign;

    std::optional<Picture> picture;
    MatchView matchView;
    Viewpoint viewpoint;
    ChatLog chat;
    bool practising{}; ///< Driving about, with the lobby's form out of the way.
    double secondsPlayed{};
    bool leaving{};

    /// Null outside a room.
    const RoomState* room() const { return connection.view().room ? &*connection.view().room : nullptr; }
    void send(const ClientMessage& message) { connection.session().send(message); }

    /// Whole seconds until the lobby or the results end, if that is known.
    std::optional<int> secondsLeft() const {
        if (room() == nullptr || room()->stageEnds == noFrame) return std::nullopt;
        return secondsOfCountdown(room()->stageEnds - connection.view().frame);
    }
};

/// A screen within a game, or over one.
class GamePart : public Screen {
public:
    GamePart(AppContext& context, Game& game) : Screen(context), game_(&game) {}

    Backdrop backdrop() const override { return Backdrop::Nothing; }

protected:
    Game& game() const { return *game_; }

private:
    Game* game_;
};

} // namespace redoubt
