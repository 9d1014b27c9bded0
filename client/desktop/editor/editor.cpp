#include "client/desktop/editor/editor.hpp"

#include "client/desktop/app/dialogs.hpp"
#include "client/desktop/draw/looks.hpp"
#include "client/desktop/editor/field_input.hpp"
#include "client/desktop/editor/model/safety_copy.hpp"
#include "client/desktop/editor/page_parts.hpp"
#include "client/desktop/editor/pages.hpp"
#include "client/desktop/editor/saving.hpp"
#include "client/desktop/editor/toolbox.hpp"
#include "client/desktop/play/launch.hpp"
#include "client/desktop/store/own_levels.hpp"
#include "client/desktop/ui/widgets.hpp"
#include "platform/exit_code.hpp"
#include "shared/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace redoubt {
namespace {

constexpr int fieldFocus = 0;
constexpr int sideWidth = 108;
constexpr auto safetyCopyEvery = std::chrono::seconds{2};

/// The player and enough bots to fill the field.
OwnGame gameOn(const LevelDocument& document) {
    constexpr int tilesForATank = 200;
    Level level = document.level();
    level.name = document.title();
    const Mode mode = document.mode();
    const int pairs = static_cast<int>(level.terrain.tiles().size()) / tilesForATank / 2;
    const int tanks = mode == Mode::Coop ? 2 : std::clamp(2 * pairs, 4, maxSeats);
    return {.options = {.mode = mode, .seats = std::max(tanks, usualSeatsFor(mode)), .fillBots = tanks},
            .levels = {level}};
}

class EditorScreen : public Screen {
public:
    EditorScreen(AppContext& context, LevelDocument document)
        : Screen(context), bench_(std::move(document)),
          safetyCopy_(bench_.document, ownLevelsFolder(context.folders)) {}

    ~EditorScreen() override {
        // The editor closes only with the user's consent; otherwise the program is ending.
        if (closed()) {
            safetyCopy_.remove();
        } else {
            keepSafetyCopy();
        }
    }

    std::string title() const override {
        return fmt::format("Editor: {}{}", bench_.document.title(),
                           bench_.document.hasUnsavedWork() ? "*" : "");
    }
    Backdrop backdrop() const override { return Backdrop::Nothing; }
    void interrupt() override { input_.letGo(); }

    bool handle(const InputEvent& event) override {
        if (input_.point(event)) {
            focus = fieldFocus;
            return true;
        }
        if (focus == fieldFocus && input_.steer(event)) return true;
        if (bench_.pressed()) {
            if (menuCommandOf(event) == MenuCommand::Back) bench_.cancel();
            return true;
        }
        if (changeBrush(bench_.brush, event)) return true;
        if (const KeyEvent* key = keyPressIn(event)) return obeyViewKey(*key) || obeyShortcut(*key);
        const auto* pad = std::get_if<PadEvent>(&event);
        if (pad == nullptr || pad->control != PadControl::Y || !isFreshPress(event)) return false;
        focus = focus == fieldFocus ? fieldFocus + 1 : fieldFocus;
        return true;
    }

    void back() override {
        leaveDocument(context(), bench_.document, [this] { close(); });
    }

    bool mayQuit() override {
        input_.letGo();
        if (!bench_.document.hasUnsavedWork()) return true;
        leaveDocument(context(), bench_.document, [this] {
            close();
            context().askToQuit();
        });
        return false;
    }

    void update(const Moment& moment) override {
        if (moment.now < nextSafetyCopy_) return;
        nextSafetyCopy_ = moment.now + safetyCopyEvery;
        keepSafetyCopy();
    }

    void draw(Ui& ui) override {
        Canvas& canvas = ui.canvas();
        Rect room = canvas.bounds();
        canvas.fill(room, palette::backdrop);
        room.cutBottom(lineHeight + 2); // For the hint.
        const Rect bar = room.cutTop(rowHeight + 6).inset(3);
        room.cutBottom(2);
        const Rect toolbox = room.cutLeft(toolboxWidth);
        const Rect side = room.cutRight(sideWidth);

        const Rect field = room.inset(2, 0);
        const bool focused = ui.add({.area = field, .label = "Field", .hint = status()});
        pane_.draw(canvas, field, bench_, focused);
        addToolbox(ui, toolbox, bench_.brush, [this] { focus = fieldFocus; });
        addCommandBar(ui, bar);
        addSidePanel(ui, side);
    }

private:
    /// A button of the top bar, and its key.
    struct Command {
        std::string_view label;
        std::string_view icon; ///< Empty: the label shows.
        std::string_view hint;
        KeyEvent shortcut;
        std::function<void()> run;
        bool enabled = true;
    };

    std::vector<Command> commands() {
        LevelDocument& document = bench_.document;
        const auto control = [](char letter, bool shift = false) {
            return KeyEvent{.control = true, .shift = shift, .letter = letter};
        };
        const auto take = [this](const LevelDocument& other) { replaceWith(other); };
        return {
            {"Exit", "", "Leave the editor (Escape)", {Key::Escape}, [this] { back(); }},
            {"New", "", "Start from an empty field, a character or an arena (Ctrl+N)", control('n'),
             [this, take] { openNewLevelPage(context(), take); }},
            {"Open", "icon-folder", "Open (Ctrl+O)", control('o'),
             [this, take] { openLevelBrowser(context(), take); }},
            {"Save", "icon-save", "Save (Ctrl+S)", control('s'),
             [&, this] { saveDocument(context(), document); }},
            {"Save as", "", "Save under another name (Ctrl+Shift+S)", control('s', true),
             [&, this] { saveDocumentAs(context(), document); }},
            {"Undo", "icon-undo", "Undo (Ctrl+Z)", control('z'), [&] { document.undo(); },
             document.canUndo()},
            {"Redo", "icon-redo", "Redo (Ctrl+Y)", control('y'), [&] { document.redo(); },
             document.canRedo()},
            {"Level",
             "",
             "Name, size, symmetry and modes (F2)",
             {Key::F2},
             [&, this] { openLevelPage(context(), document); }},
            {"Enemies",
             "",
             "Who comes in co-op, and in what order (F3)",
             {Key::F3},
             [&, this] { openRosterPage(context(), document); }},
            {"Play",
             "",
             "Try it with bots, and come back here (F5)",
             {Key::F5},
             [this] { launch(playSolo); }},
            {"Host", "", "Open it to others, who need no file (F6)", {Key::F6}, [this] { launch(hostGame); }},
            {"?", "", "All keys (F1)", {Key::F1}, [this] { openEditorHelp(context()); }},
        };
    }

    void keepSafetyCopy() {
        try {
            safetyCopy_.update();
        } catch (const std::exception& error) {
            reportFileProblem(context(), error);
        }
    }

    bool obeyShortcut(KeyEvent key) {
        if (key.control && key.shift && key.letter == 'z') key = {.control = true, .letter = 'y'};
        for (const Command& command : commands()) {
            const KeyEvent& shortcut = command.shortcut;
            const bool matches =
                shortcut.control ? key.control && key.letter == shortcut.letter && key.shift == shortcut.shift
                                 : key.key == shortcut.key && !key.repeat;
            if (!matches) continue;
            command.run();
            return true;
        }
        return false;
    }

    bool obeyViewKey(const KeyEvent& key) {
        if (key.control || key.alt) return false;
        if (key.letter == 'v') {
            bench_.document.chooseNextMode(key.shift ? -1 : 1);
        } else if (key.letter == 'n') {
            showNextProblem();
        } else if (key.key == Key::Equal || key.key == Key::NumpadPlus) {
            pane_.zoomBy(1, bench_.cursor());
        } else if (key.key == Key::Hyphen || key.key == Key::NumpadMinus) {
            pane_.zoomBy(-1, bench_.cursor());
        } else {
            return false;
        }
        return true;
    }

    void showNextProblem() {
        bench_.goToNextProblem();
        pane_.reveal(bench_.cursor());
        focus = fieldFocus;
    }

    void replaceWith(const LevelDocument& other) {
        leaveDocument(context(), bench_.document, [this, other] {
            bench_.document = other;
            pane_.fit();
        });
    }

    void launch(void (*start)(AppContext&, const OwnGame&)) {
        const LevelDocument& document = bench_.document;
        const std::vector problems = problemsIn(document.level(), document.mode());
        if (problems.empty()) {
            start(context(), gameOn(document));
        } else {
            openDialog(context(), "Not playable yet", asSentence(problems.front().cause) + ".");
        }
    }

    std::string status() const {
        const Cell cursor = bench_.cursor();
        const int step = bench_.brush.step();
        return fmt::format("{} · {} {}, {}", describeBrush(bench_.brush),
                           bench_.brush.byBlock ? "block" : "tile", cursor.column / step + 1,
                           cursor.row / step + 1);
    }

    void addCommandBar(Ui& ui, Rect bar) {
        for (const Command& command : commands()) {
            ButtonLook look{.label = std::string{command.label}, .enabled = command.enabled};
            if (!command.icon.empty()) look.icon = spriteNamed(command.icon);
            const int width = look.icon ? rowHeight + 2 : ui.canvas().measure(command.label) + 10;
            addButton(ui, bar.cutLeft(width), look, [this, run = command.run] {
                focus = fieldFocus;
                run();
            });
            ui.hint(std::string{command.hint});
            bar.cutLeft(rowGap);
        }
    }

    void addSidePanel(Ui& ui, Rect area) {
        Canvas& canvas = ui.canvas();
        LevelDocument& document = bench_.document;
        canvas.panel(area);
        Rect body = area.inset(4);
        canvas.label(document.title(), body.cutTop(lineHeight), {palette::gold});
        canvas.label(describeSize(document.level().terrain), body.cutTop(lineHeight), {palette::dim});
        if (document.hasUnsavedWork()) {
            canvas.label("Unsaved changes", body.cutTop(lineHeight), {palette::warning});
        } else {
            canvas.label(document.isInFile() ? "Saved" : "No file yet", body.cutTop(lineHeight),
                         {palette::dim});
        }

        body.cutTop(4);
        const std::string_view mode = document.mode() == Mode::Ctf ? "Flags" : titleOf(document.mode());
        addChoice(ui, cutRow(body), "", mode, [&document](int step) { document.chooseNextMode(step); });
        ui.hint("The mode that it is shown, checked and played in (V)");
        body.cutTop(2);
        pane_.drawOverview(canvas, body.cutBottom(72), bench_.shown().terrain);
        addProblems(ui, body);
    }

    void addProblems(Ui& ui, Rect area) {
        Canvas& canvas = ui.canvas();
        const LevelDocument& document = bench_.document;
        const std::size_t count = document.problems().size();
        Rect row = cutRow(area);
        if (count == 0) {
            canvas.icon(spriteNamed("icon-check"), row.cutLeft(14), palette::good);
            canvas.label("Ready to play", row, {palette::good});
            return;
        }
        addButton(ui, row, {fmt::format("{} problem{}", count, count == 1 ? "" : "s")},
                  [this] { showNextProblem(); });
        ui.hint("Go to the next one (N)");
        for (const Problem& problem : document.problems()) {
            std::string text = asSentence(problem.cause);
            if (problem.mode != document.mode()) text += fmt::format(" ({})", nameOf(problem.mode));
            if (std::ssize(canvas.wrap(text, area.width)) * lineHeight > area.height) break;
            drawParagraph(canvas, area, text, {palette::danger});
            area.cutTop(4);
        }
    }

    Workbench bench_;
    FieldPane pane_;
    FieldInput input_{bench_, pane_};
    SafetyCopy safetyCopy_;
    Instant nextSafetyCopy_;
};

} // namespace

void openEditor(AppContext& context) {
    context.open<EditorScreen>(LevelDocument{});
}

void startEditing(AppContext& context, const std::filesystem::path& file) {
    try {
        context.open<EditorScreen>(LevelDocument{file});
    } catch (const std::runtime_error& error) {
        context.ending = Ending{exitBadUsage, error.what()};
    }
}

} // namespace redoubt
