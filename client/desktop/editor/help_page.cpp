#include "client/desktop/editor/pages.hpp"
#include "client/desktop/ui/widgets.hpp"

namespace redoubt {
namespace {

struct HelpLine {
    std::string_view keys;
    std::string_view effect;
};

constexpr auto helpLines = std::to_array<HelpLine>({
    {"Left button, or hold Space", "Paint"},
    {"Right button, or hold Delete", "Erase"},
    {"Arrows", "Move the cursor"},
    {"Wheel, + and -", "Zoom; drag the middle button to scroll"},
    {"1 to 6, K", "Terrain, places"},
    {"P, L, R, B, F", "Pencil, line, rectangle, solid, fill"},
    {"T, M", "Tile or block, mirror"},
    {"V, N", "Next mode, next problem"},
    {"Ctrl+Z, Ctrl+Y", "Undo, redo"},
    {"Ctrl+N, Ctrl+O, Ctrl+S", "New, open, save; with Shift, save as"},
    {"F2, F3", "Name, size and modes; enemies"},
    {"F5, F6", "Play with bots, host for others"},
    {"Tab", "Go through the buttons"},
    {"Pad: A, X, Y, L and R", "Paint, erase, buttons, next paint"},
});

class HelpPage : public Screen {
public:
    using Screen::Screen;

    std::string title() const override { return "Editor keys"; }
    Backdrop backdrop() const override { return Backdrop::ScreenBelow; }

    void draw(Ui& ui) override {
        Rect body = drawPage(ui.canvas(), title(), {370, 210});
        addButton(ui, cutLastRow(body).centred({110, rowHeight}), {"OK"}, [this] { close(); });
        for (const HelpLine& line : helpLines) {
            Rect row = body.cutTop(lineHeight);
            ui.canvas().label(line.keys, row.cutLeft(160), {palette::gold});
            ui.canvas().label(line.effect, row);
        }
        body.cutTop(6);
        drawParagraph(ui.canvas(), body, "Faint places are the defaults: put down your own to replace them.",
                      {.colour = palette::dim, .align = Align::Centre});
    }
};

} // namespace

void openEditorHelp(AppContext& context) {
    context.open<HelpPage>();
}

} // namespace redoubt
