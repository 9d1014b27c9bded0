#pragma once

#include "client/core/threaded_session.hpp"
#include "client/desktop/play/launch.hpp"
#include "client/desktop/store/seat_ticket.hpp"

namespace redoubt {

/// "HOST", or "HOST:PORT" if the port is not the usual one.
std::string addressText(const Endpoint& server);

/// A session with one server, which can be tried again, and what is remembered of it.
class GameConnection {
public:
    /// A `remote` server is remembered as a recent one, and its seat survives a restart of the client.
    GameConnection(AppContext& context, Destination destination, bool remote);

    /// Takes a fresh view. Once a frame.
    void refresh();
    void tryAgain();
    void tryPassword(std::string password);

    ThreadedSession& session() { return *session_; }
    const SessionView& view() const { return view_; }
    const Destination& destination() const { return destination_; }
    bool everJoined() const { return everJoined_; }
    /// Empty outside a room.
    std::span<const TankId> ownSeats() const;

private:
    void remember(const Welcome& welcome);

    AppContext* context_;
    Destination destination_;
    JoinRequest request_;
    std::optional<SeatTicket> ticket_;
    std::optional<ThreadedSession> session_;
    SessionView view_;
    bool everJoined_{};
};

} // namespace redoubt
