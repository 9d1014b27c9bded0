#pragma once

#include "server/core/gate.hpp"
#include "server/core/room_directory.hpp"

#include <unordered_map>

namespace redoubt {

/// Connections and logins from beginning to end: arriving, resuming, going away, leaving and being sent away.
class Reception {
public:
    Reception(ServerContext& context, Transport& transport, Gate& gate, RoomDirectory& rooms)
        : context_(context), transport_(transport), gate_(gate), rooms_(rooms) {}

    void open(PeerId peer, Address address, Instant now);
    Connection* find(PeerId peer);
    void logIn(Connection& connection, const Login& login, Instant now);

    /// The transport has lost this connection. Its player may resume for a while.
    void lose(Connection& connection, Instant now);
    void letGo(Player& player);
    /// Both tell the client why, and end its connection and its login.
    void dismiss(Connection& connection, const Farewell& farewell);
    void dismiss(Player& player, const Farewell& farewell);
    void dismissAll(const Farewell& farewell);

    /// Ends the logins that take too long and the absences that have lasted too long.
    void expire(Instant now);

    PlayerDirectory& players() { return players_; }
    int connections() const { return static_cast<int>(connections_.size()); }
    int connectedPlayers() const { return connectedPlayers_; }

private:
    void attach(Player& player, Connection& connection, bool resumed);
    void close(Connection& connection);
    void remove(Player& player, std::string_view why);
    std::vector<Connection*> notLoggedIn();
    void countConnected(int change);

    ServerContext& context_;
    Transport& transport_;
    Gate& gate_;
    RoomDirectory& rooms_;
    std::unordered_map<PeerId, Connection> connections_;
    PlayerDirectory players_;
    int connectedPlayers_{};
};

} // namespace redoubt
