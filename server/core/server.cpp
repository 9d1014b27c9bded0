#include "server/core/server.hpp"

#include "server/core/requests.hpp"
#include "shared/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace redoubt {
namespace {

constexpr Duration expiryInterval = std::chrono::milliseconds{250};

Farewell misbehaved(std::string_view what) {
    return {Cause::Misbehaved, fmt::format("The server could not accept what your game sent: {}.", what)};
}

Farewell roomFault() {
    return {Cause::RoomFault, "The server met a fault in your room. Join again to get a new one."};
}

} // namespace

/// Owns the server's parts, and hands each packet to the one that it concerns.
class Server::Core : public TransportListener {
public:
    Core(ServerConfig config, Transport& network, ServerHooks hooks)
        : context{std::move(config), std::move(hooks)}, transport(network) {
        context.config.name = visibleText(context.config.name, maxServerName);
    }

    bool admits(Address from, std::uint32_t cookie) override { return gate.admits(from, cookie, now); }
    void connected(PeerId peer, Address address) override { reception.open(peer, address, now); }

    void received(PeerId peer, Channel channel, ByteView packet) override {
        Connection* connection = reception.find(peer);
        if (connection == nullptr) return;
        try {
            if (channel == Channel::Reliable)
                receiveMessage(*connection, packet);
            else
                receiveInputs(*connection, packet);
        } catch (const MalformedPacket& error) {
            reception.dismiss(*connection, misbehaved(error.what()));
        } catch (const std::exception& error) {
            context.log({"request_failed", {{"error", error.what()}}, true});
            if (Connection* still = reception.find(peer)) reception.dismiss(*still, roomFault());
        }
    }

    void disconnected(PeerId peer, LinkEnd end) override {
        Connection* connection = reception.find(peer);
        if (connection == nullptr) return;
        if (end == LinkEnd::Lost)
            reception.lose(*connection, now);
        else
            reception.dismiss(*connection, misbehaved("too much"));
    }

    void receivedDatagram(Address from, ByteView bytes) override {
        const auto datagram = decodeDatagram(bytes);
        if (!datagram) return;
        if (const auto* request = std::get_if<CookieRequest>(&*datagram)) {
            reply(from, request->client.compatible()
                            ? Datagram{CookieReply{request->nonce, gate.cookieFor(from, now)}}
                            : Datagram{VersionRefusal{request->nonce, request->client, Version::ours()}});
            if (!request->client.compatible())
                ++context.counters.refusals[static_cast<std::size_t>(Cause::Version)];
        } else if (const auto* query = std::get_if<SummaryRequest>(&*datagram)) {
            if (gate.answersQuery(from, now))
                reply(from, SummaryReply{query->nonce, summary()});
            else
                ++context.counters.limitedQueries;
        }
    }

    ServerSummary summary() const {
        const ServerConfig& config = context.config;
        return {instance,
                Version::ours(),
                config.name,
                std::string{nameOf(hostedMode())},
                reception.connectedPlayers(),
                config.maxPlayers,
                static_cast<int>(rooms.all().size()),
                !config.password.empty()};
    }

    void closeRoom(RoomId id, const Farewell& farewell) {
        const auto members = rooms.find(id)->members();
        for (Player* player : std::vector(members.begin(), members.end()))
            reception.dismiss(*player, farewell);
    }

    void closeDrainedRooms() {
        for (Player* player : reception.players().all()) {
            const Room* room = player->membership.room;
            if (room == nullptr || room->betweenMatches()) {
                reception.dismiss(*player,
                                  {Cause::Draining, "The server is stopping now that your match is over."});
            }
        }
    }

    ServerContext context;
    Transport& transport;
    Gate gate{context};
    RoomDirectory rooms{context};
    Reception reception{context, transport, gate, rooms};
    Requests requests{context, reception, rooms};
    std::uint64_t instance = randomNumber();
    Instant now;
    Instant nextExpiry = Instant::min();

private:
    void receiveMessage(Connection& connection, ByteView packet) {
        const auto message = connection.read(packet);
        if (!message) return;
        if (connection.player != nullptr) {
            requests.handle(*connection.player, *message, now);
        } else if (const auto* login = std::get_if<Login>(&*message)) {
            reception.logIn(connection, *login, now);
        } else {
            throw MalformedPacket{"a request before the login"};
        }
    }

    static void receiveInputs(const Connection& connection, ByteView packet) {
        Player* player = connection.player;
        if (player == nullptr) throw MalformedPacket{"inputs before the login"};
        const InputPacket inputs = decodeInputPacket(packet);
        if (player->membership.room != nullptr) player->membership.room->receive(*player, inputs);
    }

    void reply(Address to, const Datagram& datagram) { transport.sendDatagram(to, encodeDatagram(datagram)); }

    /// The host of a lobby may have chosen another mode than the server started with.
    Mode hostedMode() const {
        const ServerConfig& config = context.config;
        return config.hosted && !rooms.all().empty() ? rooms.all().front()->status().summary.mode
                                                     : config.automatic.options.mode;
    }
};

Server::Server(ServerConfig config, Transport& transport, ServerHooks hooks)
    : core_(std::make_unique<Core>(std::move(config), transport, std::move(hooks))) {}

Server::~Server() = default;

void Server::receive(Instant now) {
    core_->now = now;
    core_->transport.poll(now, *core_);
    if (now >= core_->nextExpiry) {
        core_->nextExpiry = now + expiryInterval;
        core_->reception.expire(now);
    }
    if (draining()) core_->closeDrainedRooms();
    core_->requests.reviewPause();
}

void Server::receiveDiscovery(Instant now, Address from, ByteView datagram) {
    core_->now = now;
    core_->receivedDatagram(from, datagram);
}

void Server::tick() {
    if (core_->requests.paused()) return;
    ++core_->context.frame;
    std::vector<RoomId> faulty;
    for (const auto& room : core_->rooms.all()) {
        try {
            if (room->active()) room->tick();
        } catch (const std::exception& error) {
            core_->context.log({"room_failed", {{"room", room->name()}, {"error", error.what()}}, true});
            faulty.push_back(room->id());
        }
    }
    for (const RoomId id : faulty) core_->closeRoom(id, roomFault());
}

bool Server::active() const {
    return !core_->requests.paused() && std::ranges::any_of(core_->rooms.all(), &Room::active);
}

bool Server::empty() const {
    return connections() == 0 && core_->reception.players().size() == 0;
}

int Server::connections() const {
    return core_->reception.connections();
}

ServerSummary Server::summary() const {
    return core_->summary();
}

std::vector<PlayerStatus> Server::players() const {
    std::vector<PlayerStatus> players;
    for (const Player* player : core_->reception.players().all()) {
        PlayerStatus& status = players.emplace_back(PlayerStatus{player->id, player->names, player->address});
        status.seated = !player->membership.seats.empty();
        status.away = player->connection == nullptr;
        status.muted = player->muted;
        if (const Room* room = player->membership.room) {
            status.roomId = room->id();
            status.room = room->name();
            status.score = room->scoreOf(*player);
        }
    }
    return players;
}

std::vector<RoomStatus> Server::rooms() const {
    std::vector<RoomStatus> rooms;
    for (const auto& room : core_->rooms.all()) rooms.push_back(room->status());
    return rooms;
}

ServerCounters& Server::counters() {
    return core_->context.counters;
}

const ServerConfig& Server::config() const {
    return core_->context.config;
}

bool Server::remove(PlayerId id, Cause cause, std::string_view reason) {
    Player* player = core_->reception.players().find(id);
    if (player == nullptr) return false;
    const Farewell kicked{cause,
                          fmt::format("The operator removed you{}{}", reason.empty() ? "." : ": ", reason)};
    core_->reception.dismiss(*player, cause == Cause::Banned ? bannedFor(reason) : kicked);
    return true;
}

bool Server::mute(PlayerId id, bool muted) {
    Player* player = core_->reception.players().find(id);
    if (player != nullptr) player->muted = muted;
    return player != nullptr;
}

void Server::say(std::string_view text) {
    for (const Player* player : core_->reception.players().all())
        player->notify(visibleText(text, maxNotice));
}

bool Server::nextLevel(RoomId id) {
    Room* room = core_->rooms.find(id);
    if (room != nullptr) room->skipLevel();
    return room != nullptr;
}

void Server::reload(const ServerConfig& config) {
    ServerConfig& current = core_->context.config;
    current.password = config.password;
    const auto takeRotation = [](RoomPlan& plan, const RoomPlan& from) {
        if (from.options.mode == plan.options.mode) plan.rotation = from.rotation;
    };
    takeRotation(current.automatic, config.automatic);
    for (RoomPlan& plan : current.named) {
        const auto same = std::ranges::find(config.named, plan.name, &RoomPlan::name);
        if (same != config.named.end()) takeRotation(plan, *same);
    }
}

void Server::drain() {
    core_->context.draining = true;
}

bool Server::draining() const {
    return core_->context.draining;
}

void Server::shutDown(std::string_view reason) {
    drain();
    core_->reception.dismissAll({Cause::Shutdown, std::string{reason}});
}

} // namespace redoubt
