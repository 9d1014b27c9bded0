#include "client/desktop/draw/terrain_painter.hpp"
#include "client/desktop/forms/form_rows.hpp"
#include "client/desktop/menus/menus.hpp"
#include "client/desktop/menus/own_level_row.hpp"
#include "client/desktop/play/campaign.hpp"
#include "client/desktop/play/launch.hpp"
#include "levels/catalog.hpp"
#include "shared/level/check.hpp"

namespace redoubt {
namespace {

constexpr int arenasOffered = 20;
constexpr int previewSize = 112;

class SoloMenu : public Screen {
public:
    explicit SoloMenu(AppContext& context) : Screen(context), ownLevel_(context.folders) {
        game_.options = usualOptionsFor(Mode::Coop);
        game_.options.difficulty = context.preferences.difficulty;
    }

    std::string title() const override { return "Solo game"; }

    void update(const Moment& moment) override {
        if (!moment.onTop) stageReached_.reset();
        if (moment.onTop && !stageReached_) stageReached_ = soloRecordOf(context()).stageReached;
    }

    void draw(Ui& ui) override {
        Canvas& canvas = ui.canvas();
        Rect body = drawPage(canvas, title(), {364, (matchRows + 3) * (rowHeight + rowGap) + rowGap});
        const Rect buttons = cutLastRow(body);
        addButton(ui, columnOf(buttons, 0, 3), {"Start"}, [this] { playSolo(context(), game_); });

        const Rect preview = body.cutRight(previewSize).centred({previewSize, previewSize});
        body.cutRight(6);
        canvas.panel(preview, Panel::Well);
        paintPlan(canvas, preview.inset(3), level().terrain);

        const int levels = game_.options.mode == Mode::Coop ? stageReached_.value_or(1) : arenasOffered;
        RoomOptions shown = game_.options;
        shown.seats = maxSeatsFor(shown.mode);
        shown.fillBots = soloOptions(shown, context().preferences.players).fillBots;
        addMatchRows(ui, body,
                     {shown, level().name, game_.levels.empty() ? levels : 1, context().preferences.players,
                      [this](const RoomOptions& options) { choose(options); }});
        ownLevel_.add(ui, body, game_);
        addPlayersRow(ui, body, context());
        addButton(ui, columnOf(buttons, 1, 3), {"High scores"}, [this] { openHighScores(context()); });
        addButton(ui, columnOf(buttons, 2, 3), {"Back"}, [this] { close(); });
    }

private:
    void choose(const RoomOptions& options) {
        game_.options = options;
        if (!game_.levels.empty() && !isPlayable(game_.levels.front(), options.mode)) game_.levels.clear();
        context().preferences.difficulty = options.difficulty;
    }

    /// The one that will be played, which is made only when the choice has changed.
    const Level& level() {
        if (!game_.levels.empty()) return game_.levels.front();
        const RoomOptions options = soloOptions(game_.options, context().preferences.players);
        if (options != levelIsFor_)
            level_ = usualLevel(options.mode, options.seats, options.firstRound, game_.seed);
        levelIsFor_ = options;
        return level_;
    }

    OwnGame game_;
    OwnLevelRow ownLevel_;
    std::optional<int> stageReached_;
    Level level_;
    std::optional<RoomOptions> levelIsFor_;
};

class HighScores : public Screen {
public:
    explicit HighScores(AppContext& context) : Screen(context), scores_(soloRecordOf(context).highScores) {}

    std::string title() const override { return "High scores"; }

    void draw(Ui& ui) override {
        Canvas& canvas = ui.canvas();
        Rect body = drawPage(canvas, title(), {300, (maxHighScores + 1) * 13 + 28});
        addButton(ui, cutLastRow(body).centred({100, rowHeight}), {"Back"}, [this] { close(); });
        canvas.panel(body, Panel::Well);
        body = body.inset(6, 3);
        if (scores_.empty()) {
            canvas.label("Play the campaign to set one.", body,
                         {.colour = palette::dim, .align = Align::Centre});
            return;
        }
        drawLine(canvas, body.cutTop(13), {"", "Name", "Enemies", "Stage", "Score"}, palette::dim);
        for (std::size_t index = 0; index < scores_.size(); ++index) {
            const HighScore& entry = scores_[index];
            drawLine(canvas, body.cutTop(13),
                     {std::to_string(index + 1), entry.name, titleOf(entry.difficulty),
                      std::to_string(entry.stage), std::to_string(entry.score)},
                     index == 0 ? palette::gold : palette::text);
        }
    }

private:
    static void drawLine(Canvas& canvas, Rect row, const std::array<std::string, 5>& cells, Colour ink) {
        const TextStyle right{.colour = ink, .align = Align::Right};
        canvas.label(cells[0], row.cutLeft(18), {palette::dim});
        canvas.label(cells[4], row.cutRight(54), right);
        canvas.label(cells[3], row.cutRight(36), right);
        canvas.label(cells[2], row.cutRight(50), right);
        canvas.label(cells[1], row, {ink});
    }

    std::vector<HighScore> scores_;
};

} // namespace

void openSoloMenu(AppContext& context) {
    context.open<SoloMenu>();
}

void openHighScores(AppContext& context) {
    context.open<HighScores>();
}

} // namespace redoubt
