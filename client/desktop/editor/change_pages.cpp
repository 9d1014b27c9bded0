#include "client/desktop/draw/looks.hpp"
#include "client/desktop/editor/model/changes.hpp"
#include "client/desktop/editor/model/mirror.hpp"
#include "client/desktop/editor/page_parts.hpp"
#include "client/desktop/editor/pages.hpp"
#include "client/desktop/editor/toolbox.hpp"
#include "client/desktop/ui/widgets.hpp"
#include "shared/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace redoubt {
namespace {

/// Keeps its changes however it is closed, except by Cancel.
class ChangePage : public Screen {
public:
    ChangePage(AppContext& context, LevelDocument& document) : Screen(context), document_(&document) {}

    Backdrop backdrop() const override { return Backdrop::ScreenBelow; }

    void back() override {
        document_->change(changed());
        close();
    }

    bool mayQuit() override {
        back();
        return true;
    }

protected:
    virtual Level changed() const = 0;
    const Level& original() const { return document_->level(); }

    void addClosingButtons(Ui& ui, Rect row) {
        addButton(ui, columnOf(row, 0, 2), {"Done"}, [this] { back(); });
        addButton(ui, columnOf(row, 1, 2), {"Cancel"}, [this] { close(); });
    }

private:
    LevelDocument* document_;
};

class LevelPage : public ChangePage {
public:
    using ChangePage::ChangePage;

    std::string title() const override { return "Level"; }

    void draw(Ui& ui) override {
        Rect body = drawPage(ui.canvas(), title(), {360, 208});
        const Rect buttons = cutLastRow(body);
        drawLevelPreview(ui.canvas(), cutPreview(body), changed());

        addTextField(ui, cutRow(body), {"Name", "The file's name"}, name_);
        addSideChoice(ui, cutRow(body), "Width", columns_, minEditedBlocks);
        addSideChoice(ui, cutRow(body), "Height", rows_, minEditedBlocks);
        addChoice(ui, cutRow(body), "Keep", nameOf(anchor_),
                  [this](int step) { anchor_ = cycled(anchor_, step); });
        ui.hint("The part of the field that stays when the size changes");
        addChoice(ui, cutRow(body), "Mirror now", asSentence(nameOf(mirror_)),
                  [this](int step) { mirror_ = cycled(mirror_, step); });
        ui.hint("Copies the left half, the top half or the top left quarter over the rest");

        ui.canvas().label(modes_.empty() ? "Modes: any that it can be played in" : "Modes: only these",
                          cutRow(body), {palette::dim});
        Rect row;
        for (const Mode mode : allOf<Mode>()) {
            const int column = static_cast<int>(mode) % 2;
            if (column == 0) row = cutRow(body);
            addModeButton(ui, columnOf(row, column, 2), mode);
        }
        addClosingButtons(ui, buttons);
    }

private:
    void addModeButton(Ui& ui, Rect area, Mode mode) {
        const bool chosen = std::ranges::count(modes_, mode) != 0;
        addButton(ui, area,
                  {.label = fmt::format("{}{}", chosen ? "✓ " : "", titleOf(mode)), .chosen = chosen},
                  [this, mode] {
                      if (std::erase(modes_, mode) == 0) modes_.push_back(mode);
                      std::ranges::sort(modes_);
                  });
    }

    Level changed() const override {
        Level level = madeSymmetric(resized(original(), columns_, rows_, anchor_), mirror_);
        level.name = visibleText(name_.text(), maxLevelName);
        level.modes = modes_;
        return level;
    }

    TextEdit name_{maxLevelName, original().name};
    std::vector<Mode> modes_ = original().modes;
    int columns_ = original().terrain.columns();
    int rows_ = original().terrain.rows();
    Anchor anchor_{};
    Mirror mirror_{};
};

class RosterPage : public ChangePage {
public:
    using ChangePage::ChangePage;

    std::string title() const override { return "Enemies"; }

    void draw(Ui& ui) override {
        Canvas& canvas = ui.canvas();
        Rect body = drawPage(canvas, title(), {360, 228});
        const Rect buttons = cutLastRow(body);
        const Rect footer = cutLastRow(body);
        drawQueue(canvas, cutPreview(body));

        firstShown_ = std::clamp(firstShown_, 0, std::max(0, waveCount() - 1) / wavesOnPage * wavesOnPage);
        const int shown = std::min(wavesOnPage, waveCount() - firstShown_);
        addFooter(ui, footer);
        for (int index = firstShown_; index < firstShown_ + shown; ++index) addWave(ui, cutRow(body), index);
        if (waves_.empty()) {
            drawParagraph(canvas, body,
                          "This level has no roster of its own, so in co-op it gets the usual enemies of its "
                          "stage number.\n\nAdd waves to choose who comes, and in what order.",
                          {palette::dim});
        }
        addClosingButtons(ui, buttons);
    }

private:
    static constexpr int wavesOnPage = 10;

    int waveCount() const { return static_cast<int>(waves_.size()); }
    int room() const { return maxRoster - static_cast<int>(enemiesOf(waves_).size()); }

    void addFooter(Ui& ui, Rect row) {
        addButton(ui, columnOf(row, 0, 2), {.label = "Add a wave", .enabled = room() > 0}, [this] {
            firstShown_ = waveCount() / wavesOnPage * wavesOnPage;
            waves_.push_back(
                {waves_.empty() ? TankKind::Basic : nextKind(waves_.back().kind, 1), std::min(4, room())});
        });
        const int pages = std::max(0, waveCount() - 1) / wavesOnPage + 1;
        const auto turn = [this, pages](int step) {
            firstShown_ = cycled(firstShown_ / wavesOnPage, step, 0, pages - 1) * wavesOnPage;
        };
        addChoice(ui, columnOf(row, 1, 2), "",
                  fmt::format("Page {} of {}", firstShown_ / wavesOnPage + 1, pages),
                  pages > 1 ? std::function<void(int)>{turn} : nullptr);
    }

    static TankKind nextKind(TankKind kind, int step) {
        return static_cast<TankKind>(cycled(static_cast<int>(kind), step, static_cast<int>(TankKind::Basic),
                                            static_cast<int>(TankKind::Boss)));
    }

    void addWave(Ui& ui, Rect row, int index) {
        const Wave wave = waves_[index];
        ui.canvas().icon(enemySprite(wave.kind), row.cutLeft(20));
        const Rect remove = row.cutRight(rowHeight);
        row.cutRight(2 * rowGap);
        addChoice(ui, columnOf(row, 0, 2), "", asSentence(nameOf(wave.kind)),
                  [this, index](int step) { waves_[index].kind = nextKind(waves_[index].kind, step); });
        addChoice(ui, columnOf(row, 1, 2), "", fmt::format("× {}", wave.count), [this, index](int step) {
            waves_[index].count = std::clamp(waves_[index].count + step, 1, waves_[index].count + room());
        });
        addButton(ui, remove, {.label = "Remove", .icon = spriteNamed("icon-cross")},
                  [this, index] { waves_.erase(waves_.begin() + index); });
        ui.hint("Remove this wave");
    }

    /// Every enemy in the order of entry, at half size if there are many.
    void drawQueue(Canvas& canvas, Rect area) const {
        canvas.panel(area, Panel::Well);
        Rect inside = area.inset(3);
        const std::vector enemies = enemiesOf(waves_);
        canvas.label(fmt::format("{} of at most {}", enemies.size(), maxRoster), inside.cutBottom(lineHeight),
                     {.colour = palette::dim, .align = Align::Centre});
        const Canvas::Clip clip{canvas, inside};
        const int zoom = enemies.size() <= 72 ? canvas.scale() : std::max(1, canvas.scale() / 2);
        const Rect room = inside * canvas.scale();
        const int pitch = 17 * zoom;
        const int inRow = room.width / pitch;
        for (int index = 0; index < std::ssize(enemies); ++index) {
            canvas.spriteOnScreen(enemySprite(enemies[index]),
                                  room.corner() + Pixel{index % inRow, index / inRow} * pitch, zoom);
        }
    }

    Level changed() const override {
        Level level = original();
        level.roster = enemiesOf(waves_);
        return level;
    }

    std::vector<Wave> waves_ = wavesOf(original().roster);
    int firstShown_{};
};

} // namespace

void openLevelPage(AppContext& context, LevelDocument& document) {
    context.open<LevelPage>(document);
}

void openRosterPage(AppContext& context, LevelDocument& document) {
    context.open<RosterPage>(document);
}

} // namespace redoubt
