#include "client/desktop/forms/form_rows.hpp"

#include "client/desktop/draw/looks.hpp"
#include "shared/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace redoubt {
namespace {

constexpr int usualSeats = 8;
constexpr std::array seatCounts{2, 4, 8, 16, 32, 64};
constexpr std::array scoreLimits{0, 1, 3, 5, 10, 15, 20, 30, 50, 100};
constexpr std::array timeLimits{0, 60, 120, 180, 300, 600, 900, 1200, 1800};
constexpr auto modeHints =
    textsFor<Mode>("Defend the base together against waves of enemies", "Everybody against everybody",
                   "Two teams; the one with more kills wins",
                   "Destroy the other team's base and keep your own", "Bring the other team's flag home");

/// Adds rows whose change is an edit of the options.
class OptionRows {
public:
    OptionRows(Ui& ui, Rect& area, const MatchChoices& choices)
        : ui_(&ui), area_(&area), choices_(&choices) {}

    void add(std::string_view label, std::string_view value,
             const std::function<void(RoomOptions&, int)>& edit, bool applies = true) const {
        const auto change = [options = choices_->options, report = choices_->change, edit](int step) {
            RoomOptions changed = options;
            edit(changed, step);
            report(changed);
        };
        addChoice(*ui_, cutRow(*area_), label, value,
                  choices_->change && applies ? std::function<void(int)>{change} : nullptr);
    }

private:
    Ui* ui_;
    Rect* area_;
    const MatchChoices* choices_;
};

void addLimitRows(const OptionRows& rows, const RoomOptions& options) {
    const bool coop = options.mode == Mode::Coop;
    if (coop) {
        rows.add("Enemies", titleOf(options.difficulty), [](RoomOptions& changed, int step) {
            changed.difficulty = cycled(changed.difficulty, step);
        });
    } else {
        rows.add(options.mode == Mode::Siege ? "Base hits" : "Score limit",
                 options.scoreLimit == 0 ? "Usual" : std::to_string(options.scoreLimit),
                 [](RoomOptions& changed, int step) {
                     changed.scoreLimit = steppedThrough(scoreLimits, changed.scoreLimit, step);
                 });
    }
    const std::string unset = coop ? "None" : "Usual";
    rows.add(
        "Time limit",
        options.timeLimitSeconds == 0 ? unset : clockText(options.timeLimitSeconds * ticksPerSecond),
        [](RoomOptions& changed, int step) {
            changed.timeLimitSeconds = steppedThrough(timeLimits, changed.timeLimitSeconds, step);
        },
        !coop);
}

} // namespace

int steppedThrough(std::span<const int> values, int value, int step) {
    const int index = static_cast<int>(std::ranges::lower_bound(values, value) - values.begin());
    return values[cycled(index, step, 0, static_cast<int>(values.size()) - 1)];
}

std::string titleOf(Difficulty difficulty) {
    return asSentence(nameOf(difficulty));
}

RoomOptions usualOptionsFor(Mode mode) {
    return {.mode = mode, .seats = usualSeats, .fillBots = usualFillBotsFor(mode)};
}

void addMatchRows(Ui& ui, Rect& area, const MatchChoices& choices) {
    const RoomOptions& options = choices.options;
    const OptionRows rows{ui, area, choices};
    rows.add("Mode", titleOf(options.mode), [](RoomOptions& changed, int step) {
        RoomOptions fresh = usualOptionsFor(cycled(changed.mode, step));
        fresh.botSkill = changed.botSkill;
        fresh.difficulty = changed.difficulty;
        changed = fresh;
    });
    ui.hint(std::string{modeHints[static_cast<std::size_t>(options.mode)]});

    rows.add(
        options.mode == Mode::Coop ? "Stage" : "Level",
        fmt::format("{} · {}", options.firstRound + 1, choices.levelName),
        [last = choices.levels - 1](RoomOptions& changed, int step) {
            changed.firstRound = cycled(changed.firstRound, step, 0, last);
        },
        choices.levels > 1);

    const int bots = std::max(0, options.fillBots - choices.people);
    rows.add("Bots", bots == 0 ? "None" : std::to_string(bots),
             [bots, people = choices.people](RoomOptions& changed, int step) {
                 const int wanted = cycled(bots, step, 0, std::max(0, changed.seats - people));
                 changed.fillBots = wanted == 0 ? 0 : people + wanted;
             });
    ui.hint(options.mode == Mode::Coop ? "Bots fight on your side"
                                       : "A bot gives its seat to a person who joins");
    rows.add(
        "Bot skill", titleOf(static_cast<Difficulty>(options.botSkill)),
        [](RoomOptions& changed, int step) { changed.botSkill = cycled(changed.botSkill, step); }, bots > 0);
    addLimitRows(rows, options);
}

void addSeatsRow(Ui& ui, Rect& area, const MatchChoices& choices) {
    OptionRows{ui, area, choices}.add(
        "Seats", std::to_string(choices.options.seats), [](RoomOptions& changed, int step) {
            const auto* const end = std::ranges::upper_bound(seatCounts, maxSeatsFor(changed.mode));
            changed.seats = steppedThrough({seatCounts.data(), end}, changed.seats, step);
            changed.fillBots = std::min(changed.fillBots, changed.seats);
        });
    ui.hint("Others wait and watch. More seats bring larger arenas");
}

void addPlayersRow(Ui& ui, Rect& area, AppContext& context) {
    int& players = context.preferences.players;
    addChoice(ui, cutRow(area), "Players here", players == 1 ? "One" : "Two",
              [&players](int step) { players = cycled(players, step, 1, localPlayers); });
    ui.hint("Two can share the keyboard, or use gamepads");
}

NameRow::NameRow(AppContext& context, int player)
    : context_(&context), player_(player),
      edit_(maxPlayerName, player == 0 ? context.playerNames().front() : context.preferences.names[player]),
      committed_(edit_.text()) {}

void NameRow::commit() {
    if (edit_.text() == committed_) return;
    committed_ = edit_.text();
    const std::string name = visibleText(committed_, maxPlayerName);
    context_->preferences.names[player_] = name.empty() ? Preferences{}.names[player_] : name;
    if (player_ == 0) context_->givenName.clear();
}

void NameRow::add(Ui& ui, Rect& area, const std::string& label) {
    addTextField(ui, cutRow(area), {label, Preferences{}.names[player_]}, edit_);
}

} // namespace redoubt
