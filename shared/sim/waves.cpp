#include "shared/sim/waves.hpp"

#include "shared/sim/movement.hpp"
#include "shared/sim/spawning.hpp"

#include <span>
#include <utility>

namespace redoubt::sim {
namespace {

constexpr int steepestStage = 35;
constexpr int bossEveryStages = 5;
constexpr Tick wreckTicks = 48;

/// Twenty enemies, more in large rooms and late stages. Stage by stage, tougher kinds take the basic ones'
/// places.
std::vector<TankKind> usualRoster(const Rules& rules) {
    const int stage = std::min(rules.stage, steepestStage);
    const int total = 20 + 4 * std::max(rules.seats - 4, 0) + std::clamp(rules.stage - 20, 0, 60);
    std::vector<TankKind> roster;
    const auto add = [&](TankKind kind, int percent) {
        roster.insert(roster.end(), total * percent / 100, kind);
    };
    add(TankKind::Fast, std::min(14 + stage, 30));
    add(TankKind::Power, std::min(4 + 2 * stage, 30));
    add(TankKind::Armour, std::min(3 + 2 * stage, 40));
    roster.resize(total, TankKind::Basic);

    // Shuffled by stage alone, so that a stage can be learned; the first few are the plainest.
    std::ranges::reverse(roster);
    constexpr int opening = 2;
    Dice dice = diceFor(0, rules.stage, 0, Purpose::Roster);
    for (int index = opening; index < total; ++index) {
        std::swap(roster[index], roster[dice.between(index, total - 1)]);
    }
    return roster;
}

Tick entryGap(const Rules& rules, int players) {
    constexpr Tick shortest = 30;
    const Tick gap = 190 - 4 * std::min(rules.stage, steepestStage) - 20 * (players - 1);
    return std::max(gap + figuresOf(rules.difficulty).extraEntryGap, shortest);
}

/// The entries take turns, from left to right. One that is taken is passed over.
std::optional<Point> nextEntry(const Play& play) {
    const auto& entries = play.match.layout.enemyEntries;
    if (entries.empty()) return std::nullopt;
    const std::size_t turn = play.world.standing.enemiesEntered;
    for (std::size_t offset = 0; offset < entries.size(); ++offset) {
        const Point entry = entries[(turn + offset) % entries.size()];
        if (!isOccupied(play, entry)) return entry;
    }
    return freePlaceNear(play, entries[(turn + play.now()) % entries.size()]);
}

std::optional<TankId> freeSlot(const Play& play, int players) {
    const auto end =
        static_cast<TankId>(play.seatCount() + enemiesAtOnce(play.match.rules.difficulty, players));
    for (TankId id = play.seatCount(); id < end; ++id) {
        const Tank& tank = play.world.tanks[id];
        if (tank.phase == TankPhase::Absent) return id;
        if (tank.phase == TankPhase::Wrecked && play.now() >= tank.since + wreckTicks) return id;
    }
    return std::nullopt;
}

} // namespace

std::vector<TankKind> rosterOf(const Level& level, const Rules& rules) {
    std::vector<TankKind> roster = level.roster.empty() ? usualRoster(rules) : level.roster;
    if (rules.stage % bossEveryStages == 0 && std::ranges::count(roster, TankKind::Boss) == 0) {
        roster.push_back(TankKind::Boss);
    }
    if (roster.size() > maxRoster) roster.erase(roster.begin(), roster.end() - maxRoster);
    return roster;
}

int enemiesAtOnce(Difficulty difficulty, int players) {
    return (players <= 1 ? 4 : 4 + players) + figuresOf(difficulty).extraEnemies;
}

void admitEnemies(Play& play) {
    Standing& standing = play.world.standing;
    if (play.now() < standing.nextEnemyAt || enemiesYetToEnter(play.world, play.match) == 0) return;

    const int players = std::max<int>(std::ranges::count_if(play.world.seats, isPresent), 1);
    const auto slot = freeSlot(play, players);
    const auto entry = slot ? nextEntry(play) : std::nullopt;
    if (!entry) return;

    const TankKind kind = play.match.roster[standing.enemiesEntered];
    const int extraHealth = kind == TankKind::Boss ? players - 1 : 0;
    play.world.tanks[*slot] = {.facing = Direction::Down,
                               .kind = kind,
                               .team = Team::Teal,
                               .health = static_cast<std::uint8_t>(figuresOf(kind).health + extraHealth),
                               .flashing = standing.enemiesEntered % 7 == 3};
    placeTank(play, *slot, *entry);
    ++standing.enemiesEntered;
    standing.nextEnemyAt = play.now() + entryGap(play.match.rules, players);
}

int enemiesYetToEnter(const World& world, const Match& match) {
    return std::max(static_cast<int>(match.roster.size()) - world.standing.enemiesEntered, 0);
}

} // namespace redoubt::sim
