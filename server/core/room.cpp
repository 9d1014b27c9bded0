#include "server/core/room.hpp"

#include "shared/random.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace redoubt {
namespace {

/// Changes are gathered this long, so that no player can make a large room send much.
constexpr Frame stateInterval = ticksPerSecond / 10;

/// The most seats, and so bots, that strangers may ask of a dedicated server whose own rooms are smaller.
constexpr int privateSeatLimit = 16;

RoomOptions withinLimits(RoomOptions options, int seatLimit) {
    options.seats =
        std::clamp(options.seats, minSeatsFor(options.mode), std::min(maxSeatsFor(options.mode), seatLimit));
    options.fillBots = std::clamp(options.fillBots, 0, options.seats);
    return options;
}

} // namespace

Room::Room(ServerContext& context, RoomId id, RoomKind kind, std::string name, const RoomPlan& plan)
    : context_(context), id_(id), kind_(kind), name_(std::move(name)), plan_(plan),
      hasLobby_(plan.lobby || kind == RoomKind::Private), options_(withinLimits(plan.options, maxSeats)),
      seed_(scramble(context.config.seed) + id), rotation_(context.config, plan_, options_),
      seating_(options_) {
    next_ = {.round = options_.firstRound, .lobby = hasLobby_};
}

void Room::enter(Player& player) {
    player.membership = {.room = this};
    members_.push_back(&player);
    seatThoseWaiting();
    announce(fmt::format("{} joined", player.names.front()), &player);
}

void Room::leave(Player& player) {
    seating_.unseat(player);
    std::erase(members_, &player);
    player.membership = {};
    seatThoseWaiting();
    announce(fmt::format("{} left", player.names.front()));
}

void Room::reconnect(Player& player) {
    Membership& member = player.membership;
    member = {
        .room = this, .seats = member.seats, .ready = member.ready, .vote = member.vote, .kept = member.kept};
    seating_.update(player);
    seatThoseWaiting();
}

void Room::receive(Player& player, const InputPacket& packet) {
    if (running_ && packet.acknowledged) running_->acknowledge(player, *packet.acknowledged);
    if (player.membership.seats.empty()) return;
    context_.counters.load.lateInputs += player.membership.inputs.accept(packet, context_.frame + 1);
}

void Room::handle(Player& player, const Say& say) {
    const Bytes line = encodeMessage(ChatLine{player.names.front(), say.text, teamOf(player), say.teamOnly});
    for (const Player* member : members_) {
        const auto& seats = member->membership.seats;
        const auto isOnTeam = [&](TankId seat) { return seating_.teamAt(seat) == teamOf(player); };
        // Spectators are a team of their own.
        const bool teammate =
            player.membership.seats.empty() ? seats.empty() : std::ranges::any_of(seats, isOnTeam);
        if (member->connection != nullptr && (teammate || !say.teamOnly))
            member->connection->sendEncoded(line);
    }
    context_.log(
        {"chat",
         {{"player", player.id}, {"name", player.names.front()}, {"room", name_}, {"text", say.text}}});
}

void Room::handle(Player& player, const ChooseTeam& choice) {
    if (choice.player >= std::ssize(player.membership.seats)) return;
    seating_.chooseTeam(player.membership.seats[choice.player], choice.team, stage_ == RoomStage::Lobby);
    stateChanged_ = true;
}

void Room::handle(Player& player, const Spectate& spectate) {
    player.spectating = spectate.on;
    player.membership.idleTicks = 0;
    if (spectate.on) {
        keepProgress(player);
        seating_.unseat(player);
    }
    seatThoseWaiting();
}

void Room::handle(Player& player, const Ready& ready) {
    player.membership.ready = ready.on;
    stateChanged_ = true;
}

void Room::handle(Player& player, const ConfigureRoom& configure) {
    if (stage_ != RoomStage::Lobby || &player != owner()) return;
    const int seatLimit = context_.config.hosted ? maxSeats : std::max(plan_.options.seats, privateSeatLimit);
    wantedOptions_ = withinLimits(configure.options, seatLimit);
}

void Room::handle(Player& player, const StartMatch& /*start*/) {
    if (stage_ != RoomStage::Lobby || &player != owner()) return;
    if (!wantedOptions_ && !enoughPlayers()) {
        player.notify("There are too few tanks to start. Wait for a friend, or add bots.");
        return;
    }
    if (wantedOptions_) options_.firstRound = wantedOptions_->firstRound;
    next_ = {.round = options_.firstRound};
}

void Room::handle(Player& player, const Vote& vote) {
    if (vote.choice >= std::ssize(ballot_)) return;
    player.membership.vote = vote.choice;
    stateChanged_ = true;
}

void Room::tick() {
    if (!next_) advanceStage();
    if (next_) beginMatch(*std::exchange(next_, std::nullopt));

    const TickRecord record = running_->advance(context_.frame, seating_, members_);
    if (observer_) observer_->ticked(record);
    if (record.world.tick % ticksPerSecond == 0) {
        benchIdlers();
        // One player more is unfair for a while; being moved in mid-match is worse.
        if (!hasLobby_) evenTeams(2);
    }

    sendState();
    // Rooms take turns, which spreads the load of a lower snapshot rate over the ticks.
    if ((context_.frame + id_) % context_.framesPerSnapshot() == 0) {
        running_->broadcast(context_.frame, members_, context_.counters);
    }
}

bool Room::active() const {
    return std::ranges::any_of(members_, [](const Player* player) { return player->connection != nullptr; });
}

bool Room::hasSeatsFor(const Player& player) const {
    return seating_.openToPeople() >= std::ssize(player.names);
}

RoomStatus Room::status() const {
    const auto watches = [](const Player* player) { return player->membership.seats.empty(); };
    return {{id_, name_, options_.mode, stage_, running_ ? running_->match().level.name : "",
             seating_.people(), options_.seats, static_cast<int>(std::ranges::count_if(members_, watches))},
            running_ ? seating_.count(Occupant::Bot) : 0,
            kind_ == RoomKind::Private};
}

int Room::scoreOf(const Player& player) const {
    int score = 0;
    for (const TankId seat : player.membership.seats)
        score += running_ ? running_->world().seats[seat].score : 0;
    return score;
}

void Room::keepProgress(Player& player) const {
    Membership& member = player.membership;
    if (options_.mode != Mode::Coop || stage_ != RoomStage::Playing) return;
    const World& world = running_->world();
    // A seat that was taken only just now is not in the world yet.
    if (member.seats.empty() || world.seats[member.seats.front()].occupant != Occupant::Person) return;
    member.kept.clear();
    for (const TankId seat : member.seats) member.kept.push_back(progressOf(world, seat));
}

void Room::seatThoseWaiting() {
    for (Player* player : members_) {
        if (!player->spectating && player->membership.seats.empty() && seating_.seat(*player)) {
            player->membership.knowsRoom = false;
        }
    }
    stateChanged_ = true;
}

void Room::benchIdlers() {
    const int limit = context_.config.idleSeconds;
    for (Player* player : members_) {
        if (limit == 0 || player->membership.idleTicks / ticksPerSecond < limit) continue;
        handle(*player, Spectate{true});
        player->notify(
            fmt::format("You are spectating after {} s without input. Rejoin from the menu.", limit));
        context_.log({"player_idle", {{"player", player->id}, {"name", player->names.front()}}});
    }
}

void Room::evenTeams(int difference) {
    for (const Player* player : seating_.evenTeams(difference)) {
        player->notify("You were moved to the other team to keep the teams even.");
        stateChanged_ = true;
    }
}

void Room::announce(const std::string& text, const Player* except) const {
    const Bytes line = encodeMessage(ChatLine{.text = text});
    for (const Player* member : members_) {
        if (member != except && member->connection != nullptr) member->connection->sendEncoded(line);
    }
}

void Room::sendState() {
    const bool toAll = stateChanged_ && context_.frame - stateSentAt_ >= stateInterval;
    const auto isOwed = [toAll](const Player* player) {
        return player->connection != nullptr && (toAll || !player->membership.knowsRoom);
    };
    if (std::ranges::none_of(members_, isOwed)) return;

    ServerMessage message = RoomState{id_, name_, stage_, options_, seating_.states()};
    auto& state = std::get<RoomState>(message);
    state.keepsItsName = kind_ != RoomKind::Automatic;
    state.ballot = ballot_;
    state.stageEnds = stageEnds_;
    if (stage_ == RoomStage::Lobby) state.levelChoices = levelChoices_;
    if (owner() != nullptr) state.owner = owner()->names.front();
    for (const Player* player : members_) {
        if (player->membership.seats.empty()) state.spectators.push_back(player->names.front());
        if (player->membership.vote) ++state.ballot[*player->membership.vote].votes;
    }

    for (Player* player : members_) {
        if (!isOwed(player)) continue;
        state.ownSeats = player->membership.seats;
        state.waitingForSeat = state.ownSeats.empty() && !player->spectating;
        state.ownsRoom = player == owner();
        player->send(message);
        player->membership.knowsRoom = true;
    }
    if (toAll) {
        stateChanged_ = false;
        stateSentAt_ = context_.frame;
    }
}

const Player* Room::owner() const {
    if (!hasLobby_) return nullptr;
    const auto first =
        std::ranges::find_if(members_, [](const Player* player) { return player->connection != nullptr; });
    return first == members_.end() ? nullptr : *first;
}

Team Room::teamOf(const Player& player) const {
    return player.membership.seats.empty() ? Team::None : seating_.teamAt(player.membership.seats.front());
}

} // namespace redoubt
