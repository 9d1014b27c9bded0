#include "server/core/seating.hpp"

#include "shared/random.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace redoubt {
namespace {

constexpr auto botNames = std::to_array<std::string_view>(
    {"Rook", "Moat", "Keep", "Pike", "Glacis", "Merlon", "Bailey", "Sally", "Motte", "Berm", "Crenel",
     "Ravelin", "Scarp", "Gabion", "Donjon", "Postern"});

constexpr Team other(Team team) {
    return team == Team::Gold ? Team::Teal : Team::Gold;
}

} // namespace

void Seating::configure(const RoomOptions& options) {
    if (options.mode != options_.mode || options.seats != std::ssize(chairs_)) {
        for (const Chair& chair : chairs_) {
            if (chair.player != nullptr) chair.player->membership.seats.clear();
        }
        chairs_ = std::vector<Chair>(options.seats);
        names_.assign(options.seats, {});
    }
    options_ = options;
    settleBots();
}

bool Seating::seat(Player& player) {
    const std::vector<Progress>& kept = player.membership.kept;
    const bool outOfLives =
        std::ranges::any_of(kept, [](const Progress& progress) { return progress.lives == 0; });
    if (outOfLives || openToPeople() < std::ssize(player.names)) return false;
    for (const std::string& name : player.names) {
        const Team team = teamForNewcomer();
        Chair* chair = firstBotOn(team);
        if (chair == nullptr) chair = &*std::ranges::find(chairs_, Occupant::Nobody, &Chair::occupant);
        const TankId seat =
            fill(*chair, player.connection != nullptr ? Occupant::Person : Occupant::Away, team);
        chair->player = &player;
        if (!kept.empty()) chair->progress = kept[player.membership.seats.size()];
        names_[seat] = name;
        player.membership.seats.push_back(seat);
    }
    settleBots();
    return true;
}

void Seating::unseat(Player& player) {
    for (const TankId seat : std::exchange(player.membership.seats, {})) vacate(chairs_[seat]);
    settleBots();
}

void Seating::update(const Player& player) {
    for (const TankId seat : player.membership.seats) {
        chairs_[seat].occupant = player.connection != nullptr ? Occupant::Person : Occupant::Away;
        chairs_[seat].changed = changed_ = true;
    }
}

void Seating::chooseTeam(TankId seat, Team team, bool freely) {
    Chair& chair = chairs_[seat];
    if (!hasTwoTeams(options_.mode) || team != other(chair.team)) return;
    const int largerHalf = (onTeam(Team::Gold) + onTeam(Team::Teal) + 1) / 2;
    if (!freely && peopleOnTeam(team) >= largerHalf) return;
    chair.team = team;
    chair.changed = changed_ = true;
    settleBots();
}

std::vector<Player*> Seating::evenTeams(int difference) {
    std::vector<Player*> moved;
    while (hasTwoTeams(options_.mode) && onTeam(other(smallerTeam())) - onTeam(smallerTeam()) > difference) {
        Chair* chair = lastChair(Occupant::Person, other(smallerTeam()));
        if (chair == nullptr) break;
        chair->team = other(chair->team);
        chair->changed = changed_ = true;
        moved.push_back(chair->player);
    }
    return moved;
}

void Seating::beginMatch(std::uint64_t seed, const World* won) {
    seed_ = seed;
    for (std::size_t seat = 0; seat < chairs_.size(); ++seat) {
        Chair& chair = chairs_[seat];
        if (chair.occupant == Occupant::Nobody) continue;
        chair.progress =
            won != nullptr && !chair.newcomer ? progressOf(*won, static_cast<TankId>(seat)) : Progress{};
        chair.changed = chair.newcomer = changed_ = true;
    }
}

void Seating::takeChanges(std::vector<SeatChange>& changes) {
    changes.clear();
    if (!std::exchange(changed_, false)) return;
    for (std::size_t index = 0; index < chairs_.size(); ++index) {
        Chair& chair = chairs_[index];
        if (!std::exchange(chair.changed, false)) continue;
        const auto seat = static_cast<TankId>(index);
        if (chair.newcomer && chair.occupant == Occupant::Bot) {
            chair.driver.emplace(seat, options_.botSkill, scramble(seed_) + seat);
        }
        changes.push_back(
            {seat, chair.occupant, chair.team, std::exchange(chair.newcomer, false), chair.progress});
    }
}

void Seating::driveBots(const World& world, const Match& match, std::span<Input> inputs) {
    if (options_.fillBots == 0) return;
    for (std::size_t seat = 0; seat < chairs_.size(); ++seat) {
        if (chairs_[seat].driver) inputs[seat] = chairs_[seat].driver->drive(world, match);
    }
}

int Seating::count(Occupant occupant) const {
    return std::ranges::count(chairs_, occupant, &Chair::occupant);
}

int Seating::onTeam(Team team) const {
    return std::ranges::count(chairs_, team, &Chair::team);
}

std::vector<SeatState> Seating::states() const {
    std::vector<SeatState> states;
    states.reserve(chairs_.size());
    for (std::size_t seat = 0; seat < chairs_.size(); ++seat) {
        const Chair& chair = chairs_[seat];
        const bool ready =
            chair.player != nullptr ? chair.player->membership.ready : chair.occupant == Occupant::Bot;
        states.push_back({names_[seat], chair.occupant, chair.team, ready});
    }
    return states;
}

int Seating::peopleOnTeam(Team team) const {
    return std::ranges::count_if(chairs_,
                                 [team](const Chair& chair) { return chair.team == team && chair.player; });
}

Team Seating::teamForNewcomer() const {
    if (!hasTwoTeams(options_.mode)) return smallerTeam();
    const int surplus = peopleOnTeam(Team::Gold) - peopleOnTeam(Team::Teal);
    return surplus > 0 ? Team::Teal : Team::Gold;
}

Team Seating::smallerTeam() const {
    if (!hasTwoTeams(options_.mode)) return options_.mode == Mode::Coop ? Team::Gold : Team::None;
    return onTeam(Team::Teal) < onTeam(Team::Gold) ? Team::Teal : Team::Gold;
}

Seating::Chair* Seating::lastChair(Occupant occupant, Team team) {
    Chair* found = nullptr;
    for (Chair& chair : chairs_) {
        if (chair.occupant == occupant && chair.team == team) found = &chair;
    }
    return found;
}

Seating::Chair* Seating::firstBotOn(Team preferred) {
    Chair* found = nullptr;
    for (Chair& chair : chairs_) {
        if (chair.occupant != Occupant::Bot) continue;
        if (chair.team == preferred) return &chair;
        if (found == nullptr) found = &chair;
    }
    return found;
}

TankId Seating::fill(Chair& chair, Occupant occupant, Team team) {
    chair = {.occupant = occupant, .team = team, .changed = true, .newcomer = true};
    changed_ = true;
    return static_cast<TankId>(&chair - chairs_.data());
}

void Seating::vacate(Chair& chair) {
    names_[fill(chair, Occupant::Nobody, Team::None)].clear();
}

void Seating::settleBots() {
    const int wanted = std::max(std::min(options_.fillBots, options_.seats) - people(), 0);
    while (count(Occupant::Bot) > wanted) vacate(*firstBotOn(other(smallerTeam())));
    while (count(Occupant::Bot) < wanted) {
        fill(*std::ranges::find(chairs_, Occupant::Nobody, &Chair::occupant), Occupant::Bot, smallerTeam());
    }
    while (hasTwoTeams(options_.mode) && onTeam(other(smallerTeam())) > onTeam(smallerTeam()) + 1) {
        Chair* chair = lastChair(Occupant::Bot, other(smallerTeam()));
        if (chair == nullptr) break;
        fill(*chair, Occupant::Bot, smallerTeam());
    }
    nameBots();
}

void Seating::nameBots() {
    for (std::size_t seat = 0; seat < chairs_.size(); ++seat) {
        if (chairs_[seat].occupant != Occupant::Bot) continue;
        names_[seat].clear();
        const std::string_view base = botNames[seat % botNames.size()];
        std::string name{base};
        for (int number = 2; std::ranges::count(names_, name) > 0; ++number)
            name = fmt::format("{} {}", base, number);
        names_[seat] = name;
    }
}

} // namespace redoubt
