#include "server/core/requests.hpp"

namespace redoubt {
namespace {

using namespace std::chrono_literals;

constexpr Rate requestRate{100, 50ms};
constexpr Rate costlyRate{10, 400ms};
constexpr Rate chatRate{6, 1500ms};

} // namespace

void Requests::handle(Player& player, const ClientMessage& message, Instant now) {
    now_ = now;
    if (!std::holds_alternative<Goodbye>(message) && !player.requests.take(requestRate, now)) return;
    std::visit([&](const auto& request) { carryOut(player, request); }, message);
}

void Requests::reviewPause() {
    if (!pausedBy_) return;
    Connection* connection = reception_.find(*pausedBy_);
    if (connection != nullptr && reception_.players().size() == 1) return;
    if (connection != nullptr) connection->send(Paused{false});
    pausedBy_.reset();
}

void Requests::carryOut(Player& /*player*/, const Login& /*login*/) {
    throw MalformedPacket{"a second login"};
}

void Requests::carryOut(Player& player, const ListRooms& /*list*/) {
    if (affordsCostly(player)) player.send(rooms_.publicList());
}

void Requests::carryOut(Player& player, const EnterRoom& enter) {
    if (!affordsCostly(player)) {
        player.notify("You are changing rooms too fast. Wait a moment.");
    } else if (const auto refusal = rooms_.enter(player, enter.room)) {
        player.notify(refusal->text);
    }
}

void Requests::carryOut(Player& player, const LeaveRoom& /*leave*/) {
    rooms_.leave(player);
}

void Requests::carryOut(Player& player, const Say& say) {
    if (say.text.empty() || player.membership.room == nullptr) return;
    if (player.muted) {
        player.notify("You are muted on this server.");
    } else if (!player.chatLines.take(chatRate, now_)) {
        player.notify("That line was not sent: you are writing too fast.");
    } else {
        player.membership.room->handle(player, say);
    }
}

void Requests::carryOut(Player& player, const Pause& pause) {
    if (!context_.config.pausable || reception_.players().size() != 1 || pause.on == paused()) return;
    pausedBy_ = pause.on ? std::optional{player.connection->peer()} : std::nullopt;
    player.send(Paused{pause.on});
}

void Requests::carryOut(Player& player, const AskLoad& /*ask*/) {
    if (affordsCostly(player)) player.send(context_.counters.load);
}

void Requests::carryOut(Player& player, const Goodbye& /*goodbye*/) {
    reception_.letGo(player);
}

bool Requests::affordsCostly(Player& player) const {
    return player.costlyRequests.take(costlyRate, now_);
}

} // namespace redoubt
