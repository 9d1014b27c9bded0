#include "client/desktop/forms/options.hpp"

#include "client/desktop/forms/form_rows.hpp"

#include <fmt/core.h>

namespace redoubt {
namespace {

constexpr std::array frameLimits{0, 30, 60, 75, 120, 144, 240};

class Options : public Screen {
public:
    Options(AppContext& context, Backdrop backdrop)
        : Screen(context), backdrop_(backdrop), names_{NameRow{context, 0}, NameRow{context, 1}} {}

    std::string title() const override { return "Options"; }
    Backdrop backdrop() const override { return backdrop_; }

    void update(const Moment& /*moment*/) override { commitNames(); }

    void back() override {
        commitNames();
        close();
    }

    void draw(Ui& ui) override {
        Preferences& preferences = context().preferences;
        Rect body = drawPage(ui.canvas(), title(), {280, 10 * (rowHeight + rowGap) + rowGap});
        names_[0].add(ui, body, "Your name");
        ui.hint("Names count from the next game on");
        names_[1].add(ui, body, "Second player");
        addPlayersRow(ui, body, context());
        addSlider(ui, cutRow(body), "Volume", preferences.volume);
        addPictureRows(ui, body, preferences);
        addToggle(ui, cutRow(body), "Prediction", preferences.prediction);
        ui.hint("On: instant controls. Off: only what the server has confirmed");

        const Rect buttons = cutLastRow(body);
        addButton(ui, columnOf(buttons, 0, 2), {"Controls"}, [this] { openControls(context(), backdrop_); });
        addButton(ui, columnOf(buttons, 1, 2), {"Back"}, [this] { back(); });
    }

private:
    static void addPictureRows(Ui& ui, Rect& area, Preferences& preferences) {
        addToggle(ui, cutRow(area), "Full screen", preferences.fullScreen);
        addChoice(ui, cutRow(area), "Scale",
                  preferences.scale == 0 ? "Fit the window" : fmt::format("{}×", preferences.scale),
                  [&preferences, largest = std::min(maxScale, naturalScale(ui.canvas().windowSize()))](
                      int step) { preferences.scale = cycled(preferences.scale, step, 0, largest); });
        ui.hint("The size of text and menus");
        addChoice(ui, cutRow(area), "Frame rate",
                  preferences.frameLimit == 0 ? "As the display" : std::to_string(preferences.frameLimit),
                  [&preferences](int step) {
                      preferences.frameLimit = steppedThrough(frameLimits, preferences.frameLimit, step);
                  });
        addToggle(ui, cutRow(area), "Name tags", preferences.nameTags);
    }

    void commitNames() {
        for (NameRow& name : names_) name.commit();
    }

    Backdrop backdrop_;
    std::array<NameRow, localPlayers> names_;
};

} // namespace

void openOptions(AppContext& context, Backdrop backdrop) {
    context.open<Options>(backdrop);
}

} // namespace redoubt
