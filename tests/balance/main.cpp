// Plays seeded matches between bots and prints the tables of docs/bots.md.

#include "levels/catalog.hpp"
#include "tests/shared/bot_match.hpp"

#include <fmt/core.h>

#include <cstdio>
#include <ctime>
#include <exception>
#include <functional>
#include <optional>
#include <string>

namespace redoubt {
namespace {

constexpr int usualMatches = 200;

/// Fewer would put a fair side over 60% by chance in one of so many rows.
constexpr int matchesForSides = 500;

constexpr Tick networkLag = 6;
constexpr std::array versusModes{Mode::Deathmatch, Mode::Teams, Mode::Siege, Mode::Ctf};

struct Series {
    Rules rules;
    std::vector<Skill> skills; ///< Repeated over the seats.
    Tick lag{};
    std::optional<Level> level; ///< By default, what a room would get.
    int matches = usualMatches;

    BotMatch start(int seed) const {
        Rules seeded = rules;
        seeded.seed = seed;
        std::vector<Skill> seated(rules.seats);
        for (std::size_t seat = 0; seat < seated.size(); ++seat) seated[seat] = skills[seat % skills.size()];
        const int round = rules.mode == Mode::Coop ? rules.stage - 1 : seed;
        return {level ? *level : usualLevel(rules.mode, rules.seats, round, seeded.seed), seeded, seated,
                lag};
    }
};

struct Outcome {
    double gold{}; ///< Percentages of the matches.
    double teal{};
    double byObjective{};
    double seconds{};
};

Outcome play(const Series& series) {
    const double share = 100.0 / series.matches;
    Outcome outcome;
    for (int seed = 0; seed < series.matches; ++seed) {
        BotMatch bots = series.start(seed);
        bots.play();
        if (bots.winner() == Team::Gold) outcome.gold += share;
        if (bots.winner() == Team::Teal) outcome.teal += share;
        if (bots.reachedScoreLimit()) outcome.byObjective += share;
        outcome.seconds += static_cast<double>(bots.world.tick) / ticksPerSecond / series.matches;
    }
    return outcome;
}

void printHead(std::string_view title, std::initializer_list<std::string_view> columns) {
    fmt::print("\n{}\n\n|", title);
    for (const std::string_view column : columns) fmt::print(" {} |", column);
    fmt::print("\n|");
    for (std::size_t column = 0; column < columns.size(); ++column) fmt::print("---|");
    fmt::print("\n");
}

void measureStages() {
    printHead("Stages cleared by two bots", {"Stage", "Hard bots", "Hard bots, 100 ms late", "Normal bots",
                                             "Easy bots", "Hard bots on easy", "Hard bots on hard"});
    const int last = static_cast<int>(builtInLevelNames(Mode::Coop).size());
    for (const int stage : {1, 5, 10, 15, 20, last}) {
        const auto cleared = [&](Skill skill, Tick lag = 0, Difficulty difficulty = Difficulty::Normal) {
            return play({.rules = {.difficulty = difficulty, .seats = 2, .stage = stage},
                         .skills = {skill},
                         .lag = lag})
                .gold;
        };
        fmt::print("| {} | {:.0f}% | {:.0f}% | {:.0f}% | {:.0f}% | {:.0f}% | {:.0f}% |\n", stage,
                   cleared(Skill::Hard), cleared(Skill::Hard, networkLag), cleared(Skill::Normal),
                   cleared(Skill::Easy), cleared(Skill::Hard, 0, Difficulty::Easy),
                   cleared(Skill::Hard, 0, Difficulty::Hard));
    }
}

void measureDuels() {
    printHead("Duels won by the better bot", {"Duel", "Won", "Won, both 100 ms late"});
    for (const auto& [better, worse] :
         {std::pair{Skill::Hard, Skill::Easy}, std::pair{Skill::Hard, Skill::Normal},
          std::pair{Skill::Normal, Skill::Easy}}) {
        Series series{.rules = {.mode = Mode::Deathmatch, .seats = 2}, .skills = {better, worse}};
        const double won = play(series).gold;
        series.lag = networkLag;
        fmt::print("| {} against {} | {:.0f}% | {:.0f}% |\n", nameOf(better), nameOf(worse), won,
                   play(series).gold);
    }
}

void measureObjectives() {
    printHead("Matches of normal bots that end by the objective, and their mean length",
              {"Mode", "2 bots", "4 bots", "16 bots", "64 bots"});
    for (const Mode mode : versusModes) {
        fmt::print("| {} |", nameOf(mode));
        for (const int seats : {2, 4, 16, 64}) {
            const Outcome outcome =
                play({.rules = {.mode = mode, .seats = seats}, .skills = {Skill::Normal}, .matches = 100});
            fmt::print(" {:.0f}%, {:.0f} s |", outcome.byObjective, outcome.seconds);
        }
        fmt::print("\n");
    }
}

void measureSides() {
    printHead("Matches won by Gold and by Teal, two normal bots a side", {"Arena", "teams", "siege", "ctf"});
    for (const std::string& name : builtInLevelNames(Mode::Teams)) {
        fmt::print("| {} |", name);
        for (const Mode mode : {Mode::Teams, Mode::Siege, Mode::Ctf}) {
            if (std::ranges::count(builtInLevelNames(mode), name) == 0) {
                fmt::print(" |");
                continue;
            }
            const Outcome outcome = play({.rules = {.mode = mode, .seats = 4},
                                          .skills = {Skill::Normal},
                                          .level = builtInLevel(name),
                                          .matches = matchesForSides});
            fmt::print(" {:.0f}% : {:.0f}% |", outcome.gold, outcome.teal);
        }
        fmt::print("\n");
    }
}

double cpuMicroseconds(const std::function<void()>& work) {
    const std::clock_t start = std::clock();
    work();
    return 1e6 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// A match is recorded first. Its inputs are then stepped again with and without the bots deciding.
void measureCost(Mode mode, int seats) {
    const Series series{.rules = {.mode = mode, .seats = seats}, .skills = {Skill::Hard}};
    double calls = 0;
    double changes = 0;
    double deciding = 0;
    for (int seed = 0; seed < 20; ++seed) {
        std::vector<std::vector<Input>> recorded(1, std::vector<Input>(seats));
        for (BotMatch bots = series.start(seed); !bots.isSettled(); bots.playTick()) {
            for (int seat = 0; seat < seats; ++seat)
                changes += bots.inputs[seat] == recorded.back()[seat] ? 0 : 1;
            recorded.push_back(bots.inputs);
            calls += seats;
        }
        const auto replay = [&](bool withBots) {
            BotMatch bots = series.start(seed);
            return cpuMicroseconds([&] {
                for (const auto& inputs : std::span{recorded}.subspan(2)) {
                    if (withBots) bots.decide();
                    step(bots.world, bots.match, inputs);
                }
            });
        };
        deciding += replay(true) - replay(false);
    }
    fmt::print("| {} | {} | {:.2f} | {:.1f} |\n", nameOf(mode), seats, deciding / calls,
               changes / calls * ticksPerSecond);
}

void measureCosts() {
    printHead("What a hard bot costs", {"Mode", "Bots", "Microseconds a tick", "Changes of keys a second"});
    measureCost(Mode::Coop, 4);
    measureCost(Mode::Deathmatch, 16);
    measureCost(Mode::Deathmatch, 64);
    measureCost(Mode::Siege, 64);
}

} // namespace
} // namespace redoubt

int main() try {
    redoubt::measureStages();
    redoubt::measureDuels();
    redoubt::measureObjectives();
    redoubt::measureSides();
    redoubt::measureCosts();
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
