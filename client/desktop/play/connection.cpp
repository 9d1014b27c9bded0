#include "client/desktop/play/connection.hpp"

#include "client/desktop/store/recent_matches.hpp"
#include "platform/files.hpp"

namespace redoubt {

std::string addressText(const Endpoint& server) {
    return server.port == defaultPort ? server.host : server.host + ":" + std::to_string(server.port);
}

GameConnection::GameConnection(AppContext& context, Destination destination, bool remote)
    : context_(&context), destination_(std::move(destination)),
      request_{context.playerNames(), destination_.password, destination_.spectate, destination_.room} {
    if (remote) ticket_.emplace(context.folders, destination_.server, request_);
    tryAgain();
}

void GameConnection::refresh() {
    view_ = session_->view();
    if (!view_.welcome) return;
    if (ticket_) remember(*view_.welcome);
    everJoined_ = true;
}

void GameConnection::remember(const Welcome& welcome) {
    if (!everJoined_) context_->preferences.rememberServer(addressText(destination_.server));
    try {
        ticket_->keep(welcome.resume);
    } catch (const FileError& error) {
        reportFileProblem(*context_, error);
    }
}

void GameConnection::tryAgain() {
    if (ticket_) request_.resume = ticket_->secret();
    view_ = {};
    session_.emplace(destination_.server, request_, recentMatchesRecorder(context_->folders));
}

void GameConnection::tryPassword(std::string password) {
    request_.password = destination_.password = std::move(password);
    // Somebody is at the window now, so it is the place for any further failure.
    destination_.quitOnFailure = false;
    tryAgain();
}

std::span<const TankId> GameConnection::ownSeats() const {
    if (!view_.room) return {};
    return view_.room->ownSeats;
}

} // namespace redoubt
