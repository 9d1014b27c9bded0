// How a room goes from lobby or warm-up to a match, its results and the next match.

#include "server/core/room.hpp"
#include "shared/random.hpp"

#include <algorithm>
#include <utility>

namespace redoubt {
namespace {

constexpr Frame resultsTime = 10 * ticksPerSecond;
constexpr Frame shortestResults = 2 * ticksPerSecond;
/// Once half are ready, the others have this long.
constexpr Frame lobbyPatience = 30 * ticksPerSecond;
/// A lobby's world is rebuilt at most this often, however fast its owner changes the options.
constexpr Tick shortestLobby = ticksPerSecond / 6;

struct Headcount {
    int playing{};
    int ready{};
};

/// In the results, a vote also says that one is ready to go on.
Headcount countReady(std::span<Player* const> members) {
    Headcount count;
    for (const Player* player : members) {
        if (player->connection == nullptr || player->membership.seats.empty()) continue;
        ++count.playing;
        if (player->membership.ready || player->membership.vote) ++count.ready;
    }
    return count;
}

std::string winnerOf(const World& world, Mode mode, std::span<const std::string> names) {
    const Standing& standing = world.standing;
    if (mode == Mode::Coop) return standing.winningTeam == Team::Gold ? "players" : "enemies";
    if (standing.winningSeat < names.size()) return names[standing.winningSeat];
    return std::string{nameOf(standing.winningTeam)};
}

} // namespace

void Room::skipLevel() {
    if (running_) next_ = {.round = rotation_.candidatesAfter(round_, false).front()};
}

bool Room::betweenMatches() const {
    return stage_ != RoomStage::Playing && (stage_ != RoomStage::Results || context_.frame + 1 >= stageEnds_);
}

void Room::advanceStage() {
    switch (stage_) {
    case RoomStage::Lobby: advanceLobby(); break;
    case RoomStage::WarmUp:
        if (enoughPlayers()) next_ = {.round = round_};
        break;
    case RoomStage::Playing:
        if (running_->world().standing.phase == MatchPhase::Over)
            showResults();
        else if (seating_.people() + seating_.count(Occupant::Bot) == 0)
            next_ = {.round = round_};
        break;
    case RoomStage::Results: advanceResults(); break;
    }
    if (!next_ && running_->world().tick == longestMatch)
        next_ = {.round = round_, .lobby = stage_ == RoomStage::Lobby};
}

void Room::advanceLobby() {
    if (wantedOptions_) {
        if (running_->world().tick >= shortestLobby)
            next_ = {.round = wantedOptions_->firstRound, .lobby = true};
        return;
    }
    const Headcount count = countReady(members_);
    const bool halfReady = enoughPlayers() && count.ready > 0 && 2 * count.ready >= count.playing;
    if (halfReady != (stageEnds_ != noFrame)) {
        stageEnds_ = halfReady ? context_.frame + lobbyPatience : noFrame;
        stateChanged_ = true;
    }
    if (halfReady && (count.ready == count.playing || context_.frame >= stageEnds_)) {
        next_ = {.round = options_.firstRound};
    }
}

void Room::showResults() {
    stage_ = RoomStage::Results;
    stageEnds_ = context_.frame + resultsTime;
    candidates_ = rotation_.candidatesAfter(round_, options_.mode == Mode::Coop && !coopWon());
    for (const int round : candidates_) ballot_.push_back({rotation_.level(round).name});
    for (Player* player : members_) player->membership.ready = player->membership.knowsRoom = false;

    const std::string winner = winnerOf(running_->world(), options_.mode, seating_.names());
    context_.log(
        {"match_ended", {{"room", name_}, {"level", running_->match().level.name}, {"winner", winner}}});
}

void Room::advanceResults() {
    const Headcount count = countReady(members_);
    const Frame soonest = std::max(stageEnds_ - resultsTime + shortestResults, context_.frame + 2);
    if (count.playing > 0 && count.ready == count.playing && stageEnds_ > soonest && !hurried_) {
        stageEnds_ = soonest;
        stateChanged_ = hurried_ = true;
    }
    if (context_.frame < stageEnds_) return;

    std::vector<int> votes(candidates_.size());
    for (const Player* player : members_) {
        if (player->membership.vote) ++votes[*player->membership.vote];
    }
    const int round = candidates_[std::ranges::max_element(votes) - votes.begin()];
    next_ = {.round = round, .lobby = hasLobby_ && !coopWon(), .keepProgress = coopWon()};
}

void Room::beginMatch(const NextMatch& next) {
    if (wantedOptions_) {
        options_ = *std::exchange(wantedOptions_, std::nullopt);
        seating_.configure(options_);
    }
    for (Player* player : members_) {
        Membership& member = player->membership;
        member.knowsMatch = member.knowsRoom = false;
        member.ready = member.ready && stage_ == RoomStage::Lobby && next.lobby;
        member.vote.reset();
        member.kept.clear();
    }
    seatThoseWaiting();

    round_ = next.round;
    stageEnds_ = noFrame;
    hurried_ = false;
    ballot_.clear();
    if (next.lobby || (hasLobby_ && !enoughPlayers())) {
        stage_ = RoomStage::Lobby;
        options_.firstRound = round_;
        levelChoices_ = rotation_.choices();
    } else {
        stage_ = enoughPlayers() ? RoomStage::Playing : RoomStage::WarmUp;
        // A lobby's teams are as its players chose them, unless they left nobody to play against.
        evenTeams(hasLobby_ ? std::max(seating_.tanksOnField() - 1, 1) : 1);
    }

    const Rules rules{.mode = options_.mode,
                      .difficulty = options_.difficulty,
                      .seats = options_.seats,
                      .stage = round_ + 1,
                      .scoreLimit = options_.scoreLimit,
                      .timeLimit = options_.timeLimitSeconds * ticksPerSecond,
                      .warmUp = stage_ != RoomStage::Playing,
                      .seed = scramble(scramble(seed_) + matchesBegun_++)};
    seating_.beginMatch(rules.seed, next.keepProgress ? &running_->world() : nullptr);
    if (!running_ && context_.hooks.observeRoom) observer_ = context_.hooks.observeRoom(name_);
    // The observer may look at the old match until it is told of the new one.
    const auto previous =
        std::exchange(running_, std::make_unique<RunningMatch>(rotation_.level(round_), rules));
    if (observer_) observer_->matchBegan(running_->match());

    if (rules.warmUp) return;
    ++context_.counters.matches;
    context_.log({"match_started",
                  {{"room", name_},
                   {"mode", std::string{nameOf(rules.mode)}},
                   {"level", running_->match().level.name}}});
}

bool Room::enoughPlayers() const {
    return seating_.tanksOnField() >= minSeatsFor(options_.mode);
}

bool Room::coopWon() const {
    return options_.mode == Mode::Coop && running_->world().standing.winningTeam == Team::Gold;
}

} // namespace redoubt
