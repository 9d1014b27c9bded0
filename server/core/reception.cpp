#include "server/core/reception.hpp"

#include <algorithm>
#include <utility>

namespace redoubt {
namespace {

using namespace std::chrono_literals;

constexpr Duration loginTime = 10s;
constexpr Duration resumeTime = 30s;
/// Beyond max-players. Fewer than the transport's spare slots, so that stalled logins never keep a player
/// out.
constexpr int spareConnections = 500;

Farewell tooSlow() {
    return {Cause::LoginTimeout, "Joining took too long. Check your connection and try again."};
}

LogEvent about(std::string_view event, const Player& player) {
    return {event,
            {{"player", player.id}, {"name", player.names.front()}, {"address", toString(player.address)}}};
}

} // namespace

void Reception::open(PeerId peer, Address address, Instant now) {
    if (connections() >= context_.config.maxPlayers + spareConnections) {
        dismiss(*std::ranges::min(notLoggedIn(), {}, &Connection::openedAt), tooSlow());
    }
    connections_.try_emplace(peer, transport_, peer, address, now);
}

Connection* Reception::find(PeerId peer) {
    const auto entry = connections_.find(peer);
    return entry == connections_.end() ? nullptr : &entry->second;
}

void Reception::logIn(Connection& connection, const Login& login, Instant now) {
    Player* known = login.resume ? players_.findBySecret(*login.resume) : nullptr;
    // Seats were given for a number of players, so a client that comes back with another number starts over.
    if (known != nullptr && known->names.size() != login.names.size()) {
        letGo(*std::exchange(known, nullptr));
    }
    if (const auto refusal = gate_.refusalOf(connection, login, known != nullptr, players_, now)) {
        dismiss(connection, *refusal);
        return;
    }

    if (known != nullptr && known->connection != nullptr) {
        known->send(Farewell{Cause::Replaced, "Your seat was resumed from another window."});
        close(*known->connection);
    }
    Player& player = known != nullptr ? *known : players_.add(login);
    attach(player, connection, known != nullptr);

    if (player.membership.room != nullptr) {
        player.membership.room->reconnect(player);
    } else if (const auto refusal = login.room ? rooms_.enter(player, *login.room) : std::nullopt) {
        dismiss(player, *refusal);
    }
}

void Reception::lose(Connection& connection, Instant now) {
    Player* player = connection.player;
    close(connection);
    if (player == nullptr) return;

    ++context_.counters.drops[static_cast<std::size_t>(Cause::ConnectionLost)];
    if (player->membership.seats.empty()) {
        remove(*player, nameOf(Cause::ConnectionLost));
        return;
    }
    player->awaySince = now;
    player->membership.room->reconnect(*player);
    context_.log(about("player_away", *player));
}

void Reception::letGo(Player& player) {
    remove(player, "left");
}

void Reception::dismiss(Connection& connection, const Farewell& farewell) {
    if (connection.player != nullptr) {
        dismiss(*connection.player, farewell);
        return;
    }
    ++context_.counters.refusals[static_cast<std::size_t>(farewell.cause)];
    context_.log(
        {"join_refused",
         {{"address", toString(connection.address())}, {"cause", std::string{nameOf(farewell.cause)}}}});
    connection.send(farewell);
    close(connection);
}

void Reception::dismiss(Player& player, const Farewell& farewell) {
    ++context_.counters.drops[static_cast<std::size_t>(farewell.cause)];
    player.send(farewell);
    remove(player, nameOf(farewell.cause));
}

void Reception::dismissAll(const Farewell& farewell) {
    // Everybody is told first, so that nobody hears of the others leaving one by one.
    for (Player* player : players_.all()) {
        player->send(farewell);
        if (player->connection != nullptr) close(*player->connection);
    }
    for (Player* player : players_.all()) dismiss(*player, farewell);
    for (Connection* connection : notLoggedIn()) dismiss(*connection, farewell);
}

void Reception::expire(Instant now) {
    if (connections() > connectedPlayers_) {
        for (Connection* connection : notLoggedIn()) {
            if (now - connection->openedAt() > loginTime) dismiss(*connection, tooSlow());
        }
    }
    if (players_.size() > connectedPlayers_) {
        for (Player* player : players_.all()) {
            if (player->connection == nullptr && now - player->awaySince > resumeTime) {
                remove(*player, nameOf(Cause::ConnectionLost));
            }
        }
    }
}

void Reception::attach(Player& player, Connection& connection, bool resumed) {
    player.connection = &connection;
    player.address = connection.address();
    connection.player = &player;
    countConnected(1);

    player.send(Welcome{context_.config.name, player.secret, resumed, context_.framesPerSnapshot()});
    ++(resumed ? context_.counters.resumes : context_.counters.joins);
    context_.log(about(resumed ? "player_resumed" : "player_joined", player));
}

void Reception::close(Connection& connection) {
    if (connection.player != nullptr) {
        connection.player->connection = nullptr;
        countConnected(-1);
    }
    transport_.disconnect(connection.peer());
    connections_.erase(connection.peer());
}

void Reception::remove(Player& player, std::string_view why) {
    LogEvent event = about("player_left", player);
    event.fields.emplace_back("cause", std::string{why});
    context_.log(event);

    if (player.connection != nullptr) close(*player.connection);
    rooms_.leave(player);
    players_.remove(player);
}

std::vector<Connection*> Reception::notLoggedIn() {
    std::vector<Connection*> pending;
    for (auto& [peer, connection] : connections_) {
        if (connection.player == nullptr) pending.push_back(&connection);
    }
    return pending;
}

void Reception::countConnected(int change) {
    connectedPlayers_ += change;
    if (context_.hooks.playersChanged) context_.hooks.playersChanged(connectedPlayers_);
}

} // namespace redoubt
