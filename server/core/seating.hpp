#pragma once

#include "server/core/player.hpp"
#include "shared/driver/driver.hpp"
#include "shared/sim/step.hpp"

namespace redoubt {

/// Who sits in each of a room's seats and on which team. Bots make way for people and keep teams even.
class Seating {
public:
    explicit Seating(const RoomOptions& options) { configure(options); }

    /// People keep their seats if mode and size stay the same; otherwise all must be seated again.
    void configure(const RoomOptions& options);

    /// False if there is no room for all of its names, or it sat out with no lives left.
    bool seat(Player& player);
    void unseat(Player& player);
    /// Takes note of a lost or regained connection.
    void update(const Player& player);
    /// Unless `freely`, only where that leaves the teams even.
    void chooseTeam(TankId seat, Team team, bool freely);
    /// Moves people until the teams differ by at most `difference`. Returns who was moved.
    std::vector<Player*> evenTeams(int difference);

    /// Seats everybody anew in the next step. After a co-op victory, `won` is the world whose progress is
    /// kept.
    void beginMatch(std::uint64_t seed, const World* won);
    /// What has changed since the last call, for step().
    void takeChanges(std::vector<SeatChange>& changes);
    void driveBots(const World& world, const Match& match, std::span<Input> inputs);

    int count(Occupant occupant) const;
    int people() const { return count(Occupant::Person) + count(Occupant::Away); }
    int tanksOnField() const { return count(Occupant::Person) + count(Occupant::Bot); }
    int openToPeople() const { return options_.seats - people(); }
    int onTeam(Team team) const;
    Team teamAt(TankId seat) const { return chairs_[seat].team; }
    std::span<const std::string> names() const { return names_; }
    std::vector<SeatState> states() const;

private:
    struct Chair {
        Occupant occupant{};
        Team team{};
        bool changed{};
        bool newcomer{};
        Player* player{};
        std::optional<Driver> driver;
        Progress progress;
    };

    int peopleOnTeam(Team team) const;
    Team teamForNewcomer() const;
    Team smallerTeam() const;
    Chair* lastChair(Occupant occupant, Team team);
    Chair* firstBotOn(Team preferred);
    TankId fill(Chair& chair, Occupant occupant, Team team);
    void vacate(Chair& chair);
    void settleBots();
    void nameBots();

    RoomOptions options_;
    std::uint64_t seed_{};
    std::vector<Chair> chairs_;
    std::vector<std::string> names_;
    bool changed_{};
};

} // namespace redoubt
