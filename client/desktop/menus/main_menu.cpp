#include "client/desktop/draw/logo.hpp"
#include "client/desktop/editor/editor.hpp"
#include "client/desktop/forms/options.hpp"
#include "client/desktop/menus/menus.hpp"
#include "client/desktop/play/campaign.hpp"
#include "client/desktop/play/launch.hpp"
#include "client/desktop/replay/replay_screens.hpp"
#include "client/desktop/ui/widgets.hpp"
#include "platform/release.hpp"

#include <fmt/core.h>

namespace redoubt {
namespace {

struct MenuEntry {
    std::string_view label;
    std::string_view hint;
    void (*open)(AppContext&);
};

constexpr auto entries = std::to_array<MenuEntry>({
    {"Play", "Defend the base, from the furthest stage that you have reached", continueCampaign},
    {"Solo game", "Choose a stage, or a match against bots", openSoloMenu},
    {"Host", "Start a game that others on your network can join", openHostMenu},
    {"Join", "Find a game on your network, or type an address", openJoinMenu},
    {"Replays", "Watch your recent matches again", openReplayList},
    {"Editor", "Draw a level, try it and host it", openEditor},
    {"Options", "Names, sound, picture and controls",
     [](AppContext& context) { openOptions(context, Backdrop::MenuMatch); }},
    {"Quit", "", [](AppContext& context) { context.ending = Ending{}; }},
});

constexpr int menuWidth = 140;
constexpr int menuMargin = 7;
constexpr int menuHeight = entries.size() * (rowHeight + rowGap) - rowGap + 2 * menuMargin;

/// Logo and menu together. The logo is in the same place on both screens.
Rect titleBlock(const Canvas& canvas) {
    return canvas.bounds().centred({logoSize.x, logoSize.y + 14 + menuHeight}).shifted({0, -6});
}

class LogoScreen : public Screen {
public:
    using Screen::Screen;

    std::string title() const override { return "Welcome"; }
    Backdrop backdrop() const override { return Backdrop::Nothing; }

    bool handle(const InputEvent& event) override {
        if (isFreshPress(event)) close();
        return true;
    }

    void update(const Moment& moment) override {
        if (seconds_ == 0 && moment.seconds > 0) context().speaker.play(Cue::Title);
        seconds_ += moment.seconds;
        if (seconds_ >= shownFor) close();
    }

    void draw(Ui& ui) override {
        drawLogo(ui.canvas(), titleBlock(ui.canvas()).cutTop(logoSize.y), seconds_);
    }

private:
    static constexpr double shownFor = 1.2;
    double seconds_{};
};

class MainMenu : public Screen {
public:
    using Screen::Screen;

    std::string title() const override { return {}; }
    void back() override { focus = entries.size() - 1; }

    void update(const Moment& moment) override {
        if (!moment.onTop) stage_.reset();
        if (moment.onTop && !stage_) stage_ = soloRecordOf(context()).stageReached;
    }

    void draw(Ui& ui) override {
        Canvas& canvas = ui.canvas();
        Rect block = titleBlock(canvas);
        const Rect logo = block.cutTop(logoSize.y);
        canvas.fill({0, logo.y - 5, canvas.bounds().width, logo.height + 10}, palette::black.faded(0.8F));
        drawLogo(canvas, logo);
        const Rect menu = block.cutBottom(menuHeight).centred({menuWidth, menuHeight});
        canvas.panel(menu);

        Rect rows = menu.inset(menuMargin);
        for (const MenuEntry& entry : entries) {
            const bool continues = entry.open == continueCampaign && stage_ > 1;
            const std::string label =
                continues ? fmt::format("Play stage {}", *stage_) : std::string{entry.label};
            addButton(ui, cutRow(rows), {label}, [this, &entry] { entry.open(context()); });
            ui.hint(std::string{entry.hint});
        }
        canvas.text(release(), {canvas.bounds().right() - 5, 3},
                    {.colour = palette::dim, .align = Align::Right, .outlined = true});
    }

private:
    std::optional<int> stage_;
};

} // namespace

void openLogo(AppContext& context) {
    context.open<LogoScreen>();
}

void openMainMenu(AppContext& context) {
    context.open<MainMenu>();
}

} // namespace redoubt
