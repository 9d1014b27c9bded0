#include "client/desktop/forms/options.hpp"
#include "client/desktop/input/control_names.hpp"
#include "client/desktop/ui/widgets.hpp"

#include <fmt/core.h>

#include <utility>

namespace redoubt {
namespace {

constexpr auto actionTitles = textsFor<Action>("Up", "Right", "Down", "Left", "Fire", "Scoreboard", "Chat",
                                               "Team chat", "Menu", "Network graph", "Full screen");
constexpr std::array<std::string_view, 3> columnTitles{"Player 1", "Player 2", "Gamepad"};
constexpr int padColumn = localPlayers;
constexpr int labelWidth = 90;

class Controls : public Screen {
public:
    Controls(AppContext& context, Backdrop backdrop) : Screen(context), backdrop_(backdrop) {}

    std::string title() const override { return "Controls"; }
    Backdrop backdrop() const override { return backdrop_; }
    void interrupt() override { awaited_.reset(); }

    bool handle(const InputEvent& event) override {
        if (!awaited_) return false;
        if (isFreshPress(event)) rebind(*std::exchange(awaited_, std::nullopt), event);
        return true;
    }

    void draw(Ui& ui) override {
        Canvas& canvas = ui.canvas();
        constexpr int rows = countOf<Action> + 1;
        Rect body = drawPage(canvas, title(), {350, rows * (rowHeight + rowGap) + lineHeight + rowGap});
        Rect heads = body.cutTop(lineHeight);
        heads.cutLeft(labelWidth);
        for (int column = 0; column <= padColumn; ++column) {
            canvas.label(columnTitles[column], columnOf(heads, column, 3),
                         {.colour = palette::dim, .align = Align::Centre});
        }
        for (const Action action : allOf<Action>()) {
            Rect row = cutRow(body);
            canvas.label(actionTitles[static_cast<std::size_t>(action)], row.cutLeft(labelWidth),
                         {palette::dim});
            addBinding(ui, row, {action, 0});
            if (drivesTank(action)) addBinding(ui, row, {action, 1});
            addBinding(ui, row, {action, padColumn});
        }
        const Rect buttons = cutLastRow(body);
        addButton(ui, columnOf(buttons, 0, 2), {"Restore the defaults"}, [this] { bindings() = {}; });
        addButton(ui, columnOf(buttons, 1, 2), {"Back"}, [this] { close(); });
    }

private:
    struct Slot {
        Action action{};
        int column{};

        bool operator==(const Slot&) const = default;
    };

    Bindings& bindings() const { return context().preferences.bindings; }

    std::string labelOf(Slot slot) const {
        if (slot.column == padColumn) {
            const auto control = bindings().control(slot.action);
            return control ? padControlName(*control) : "-";
        }
        const auto key = bindings().key(slot.column, slot.action);
        return key ? context().window.keyLabel(*key) : "-";
    }

    void addBinding(Ui& ui, Rect row, Slot slot) {
        Rect area = columnOf(row, slot.column, 3);
        if (slot.column == 0 && !drivesTank(slot.action)) area.width = columnOf(row, 1, 3).right() - area.x;
        const bool waits = slot == awaited_;
        addButton(ui, area, {waits ? "Press…" : labelOf(slot)}, [this, slot] { awaited_ = slot; });
        ui.hint(waits ? fmt::format("Press a {}. Escape keeps the old one, Delete clears it",
                                    slot.column == padColumn ? "button" : "key")
                      : "Playing alone, you have both players' keys");
    }

    void rebind(Slot slot, const InputEvent& event) const {
        const KeyEvent* key = keyPressIn(event);
        const auto* pad = std::get_if<PadEvent>(&event);
        const bool clears = key != nullptr && key->key == Key::Delete;
        if (slot.column == padColumn) {
            if (clears) bindings().bind(slot.action, std::nullopt);
            if (pad != nullptr) bindings().bind(slot.action, pad->control);
        } else if (clears) {
            bindings().bind(slot.column, slot.action, std::nullopt);
        } else if (key != nullptr && key->key != Key::Escape && !keyName(key->key).empty()) {
            bindings().bind(slot.column, slot.action, key->key);
        }
    }

    Backdrop backdrop_;
    std::optional<Slot> awaited_;
};

} // namespace

void openControls(AppContext& context, Backdrop backdrop) {
    context.open<Controls>(backdrop);
}

} // namespace redoubt
