#pragma once

#include "server/core/context.hpp"
#include "server/core/rotation.hpp"
#include "server/core/running_match.hpp"
#include "server/core/seating.hpp"

namespace redoubt {

enum class RoomKind : std::uint8_t {
    Automatic, ///< Opened as players arrive.
    Named,     ///< Set up by the operator, and listed even while it is empty.
    Private,   ///< Opened by friends who give one name.
};

/// A group of players and the matches that they play, one after another.
class Room {
public:
    /// `plan` must outlive the room.
    Room(ServerContext& context, RoomId id, RoomKind kind, std::string name, const RoomPlan& plan);
    Room(const Room&) = delete;
    Room& operator=(const Room&) = delete;

    void enter(Player& player);
    void leave(Player& player);
    /// After a player has lost or regained its connection.
    void reconnect(Player& player);

    void receive(Player& player, const InputPacket& packet);
    void handle(Player& player, const Say& say);
    void handle(Player& player, const ChooseTeam& choice);
    void handle(Player& player, const Spectate& spectate);
    void handle(Player& player, const Ready& ready);
    void handle(Player& player, const ConfigureRoom& configure);
    void handle(Player& player, const StartMatch& start);
    void handle(Player& player, const Vote& vote);

    void tick();
    void skipLevel();

    /// A room in which nobody is connected stands still.
    bool active() const;
    /// Whether closing it now would cut no match short.
    bool betweenMatches() const;
    bool hasSeatsFor(const Player& player) const;
    bool full() const { return std::ssize(members_) >= maxConnectionsPerRoom; }

    RoomId id() const { return id_; }
    RoomKind kind() const { return kind_; }
    const std::string& name() const { return name_; }
    const RoomPlan& plan() const { return plan_; }
    std::span<Player* const> members() const { return members_; }
    RoomStatus status() const;
    int scoreOf(const Player& player) const;

private:
    /// What to play once the current match is left behind.
    struct NextMatch {
        int round{};
        bool lobby{};
        bool keepProgress{};
    };

    // The course of the matches: room_stages.cpp.
    void advanceStage();
    void advanceLobby();
    void showResults();
    void advanceResults();
    void beginMatch(const NextMatch& next);
    bool enoughPlayers() const;
    bool coopWon() const;

    // The people: room.cpp.
    void keepProgress(Player& player) const;
    void seatThoseWaiting();
    void benchIdlers();
    void evenTeams(int difference);
    void announce(const std::string& text, const Player* except = nullptr) const;
    void sendState();
    const Player* owner() const;
    Team teamOf(const Player& player) const;

    ServerContext& context_;
    std::vector<Player*> members_; ///< In order of arrival.
    std::unique_ptr<RunningMatch> running_;
    std::unique_ptr<MatchObserver> observer_;
    RoomStage stage_ = RoomStage::WarmUp;
    std::optional<NextMatch> next_;
    Frame stageEnds_ = noFrame;
    Frame stateSentAt_ = noFrame;
    bool stateChanged_{};
    bool hurried_{}; ///< All were ready, so the results were cut short.

    RoomId id_;
    RoomKind kind_;
    std::string name_;
    const RoomPlan& plan_;
    bool hasLobby_;
    RoomOptions options_;
    std::optional<RoomOptions> wantedOptions_; ///< The owner's, until the lobby's world is rebuilt for them.
    std::uint64_t seed_;
    Rotation rotation_;
    Seating seating_;
    int round_{};
    std::uint64_t matchesBegun_{};
    std::vector<std::string> levelChoices_;
    std::vector<int> candidates_; ///< The rounds behind `ballot_`.
    std::vector<BallotEntry> ballot_;
};

} // namespace redoubt
