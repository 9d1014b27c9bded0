#pragma once

#include "server/core/reception.hpp"

namespace redoubt {

/// Carries out what logged-in players ask for, within their rates.
class Requests {
public:
    Requests(ServerContext& context, Reception& reception, RoomDirectory& rooms)
        : context_(context), reception_(reception), rooms_(rooms) {}

    /// May end the login. Throws MalformedPacket for a message that has no place after it.
    void handle(Player& player, const ClientMessage& message, Instant now);

    /// True while the only player of a game's own server has it paused.
    bool paused() const { return pausedBy_.has_value(); }
    /// Lifts a pause once its player has company, or another connection.
    void reviewPause();

private:
    void carryOut(Player& player, const Login& login);
    void carryOut(Player& player, const ListRooms& list);
    void carryOut(Player& player, const EnterRoom& enter);
    void carryOut(Player& player, const LeaveRoom& leave);
    void carryOut(Player& player, const Say& say);
    void carryOut(Player& player, const Pause& pause);
    void carryOut(Player& player, const AskLoad& ask);
    void carryOut(Player& player, const Goodbye& goodbye);

    /// All others are the business of the player's room.
    template <class Message>
    void carryOut(Player& player, const Message& message) {
        if (player.membership.room != nullptr) player.membership.room->handle(player, message);
    }

    bool affordsCostly(Player& player) const;

    ServerContext& context_;
    Reception& reception_;
    RoomDirectory& rooms_;
    Instant now_;
    std::optional<PeerId> pausedBy_;
};

} // namespace redoubt
