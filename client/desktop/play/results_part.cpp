#include "client/desktop/draw/scoreboard.hpp"
#include "client/desktop/play/parts.hpp"
#include "client/desktop/play/tally.hpp"
#include "client/desktop/ui/widgets.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace redoubt {
namespace {

/// Somebody who is still firing must not vote by accident.
constexpr double deafFor = 0.7;
constexpr double longestTally = 2.5;
constexpr double slowestStep = 0.12;
constexpr int ballotHeight = lineHeight + 2 + rowHeight;
constexpr int aroundScoreLines = 130; ///< The outcome, the head of the scoreboard and the ballot.

class Results : public GamePart {
public:
    Results(AppContext& context, Game& game) : GamePart(context, game), scene_(game.picture->scene) {}

    std::string title() const override { return "Results"; }
    void back() override { openPauseMenu(context(), game()); }
    bool handle(const InputEvent& event) override {
        return seconds_ < deafFor && menuCommandOf(event) != MenuCommand::Back;
    }

    void update(const Moment& moment) override {
        // The next match can arrive a moment before the room says so.
        if (game().picture->scene.status.phase >= MatchPhase::Ending) scene_ = game().picture->scene;
        ballot_ = game().room()->ballot;
        if (game().campaign) dropUnearnedStages();
        const int before = stepsCounted();
        seconds_ += moment.seconds;
        if (scene_.status.mode != Mode::Coop || stepsCounted() == before) return;
        context().speaker.play(counted() && beatRecord() ? Cue::HighScore : Cue::Tally);
    }

    void draw(Ui& ui) override {
        Canvas& canvas = ui.canvas();
        canvas.fill(canvas.bounds(), palette::shade);
        if (scene_.status.mode == Mode::Coop) return drawStageResults(ui);

        const int players = static_cast<int>(scene_.players.size());
        const int lines = hasTwoTeams(scene_.status.mode) ? players / 2 + 1 : players;
        Rect room = canvas.bounds().inset(4);
        room = room.centred({room.width, std::min(room.height, aroundScoreLines + lineHeight * lines)});
        const Colour ink = scene_.status.winningTeam == Team::Teal ? palette::teal : palette::gold;
        canvas.label(outcomeText(scene_), room.cutTop(28), {ink, 2, Align::Centre, true});
        const Rect box = room.cutBottom(ballotHeight + 14).centred({376, ballotHeight + 10});
        drawScoreboard(canvas, room, scene_, game().connection.ownSeats());
        canvas.panel(box);
        addBallot(ui, box.inset(6, 5));
    }

private:
    /// The campaign goes on after a victory, and back after a defeat, but never skips a stage.
    void dropUnearnedStages() {
        const bool won = scene_.status.winningTeam == Team::Gold;
        const auto last =
            won ? ballot_.begin() : std::ranges::find(ballot_, scene_.status.levelName, &BallotEntry::level);
        if (last != ballot_.end()) ballot_.erase(last + 1, ballot_.end());
    }

    int stepsCounted() const {
        const int steps = tallySteps(scene_);
        return std::min(steps, static_cast<int>(seconds_ / std::min(slowestStep, longestTally / steps)));
    }
    bool counted() const { return stepsCounted() == tallySteps(scene_); }
    bool beatRecord() const { return game().campaign && game().campaign->beaten(); }

    void drawStageResults(Ui& ui) {
        Canvas& canvas = ui.canvas();
        const int width = scene_.players.size() > 2 || ballot_.size() > 1 ? 372 : 280;
        Rect body =
            drawPage(canvas, outcomeText(scene_), {width, lineHeight + 4 + tallyHeight + 4 + ballotHeight});
        std::string subtitle = fmt::format("Stage {} · {}", scene_.status.stage, scene_.status.levelName);
        if (game().campaign && game().campaign->scoreToBeat() > 0)
            subtitle += fmt::format(" · best {}", game().campaign->scoreToBeat());
        const bool cheers = counted() && beatRecord();
        canvas.label(cheers ? "★ A new high score ★" : subtitle, body.cutTop(lineHeight),
                     {.colour = cheers ? palette::good : palette::dim, .align = Align::Centre});
        body.cutTop(4);
        drawTally(canvas, body.cutTop(tallyHeight), scene_, stepsCounted());
        addBallot(ui, body.cutBottom(ballotHeight));
    }

    void addBallot(Ui& ui, Rect area) {
        const int choices = std::max(1, static_cast<int>(ballot_.size()));
        const std::string_view asking = game().kind == GameKind::Solo ? "Choose" : "Vote for";
        std::string caption = choices > 1 ? fmt::format("{} the next level", asking) : "Next";
        if (ballot_.size() == 1) caption += ": " + ballot_.front().level;
        if (const auto seconds = game().secondsLeft()) caption += fmt::format(" · {} s", *seconds);
        ui.canvas().label(caption, area.cutTop(lineHeight), {.colour = palette::dim, .align = Align::Centre});

        Rect row = area.cutBottom(rowHeight);
        const Rect leave = row.cutRight(choices > 1 ? 50 : row.width / 2 - rowGap);
        row.cutRight(2 * rowGap);
        for (int choice = 0; choice < choices; ++choice) {
            const Rect place = columnOf(row, choice, choices);
            addButton(ui, place,
                      {.label = labelOf(ui.canvas(), choice, place.width), .chosen = choice == voted_},
                      [this, choice] {
                          voted_ = choice;
                          game().send(Vote{choice});
                      });
        }
        addButton(ui, leave, {"Leave"}, [this] { leaveGame(context(), game()); });
    }

    std::string labelOf(const Canvas& canvas, int choice, int width) const {
        const std::string mark = choice == voted_ ? "✓ " : "";
        if (ballot_.size() < 2) return mark + "Continue";
        const int votes = ballot_[choice].votes;
        const std::string count = votes == 0 ? "" : fmt::format(" ({})", votes);
        return mark + canvas.shortened(ballot_[choice].level, width - 8 - canvas.measure(mark + count)) +
               count;
    }

    Scene scene_;
    std::vector<BallotEntry> ballot_;
    std::optional<int> voted_;
    double seconds_{};
};

} // namespace

std::unique_ptr<GamePart> resultsPart(AppContext& context, Game& game) {
    return std::make_unique<Results>(context, game);
}

} // namespace redoubt
