#include "client/desktop/editor/toolbox.hpp"

#include "client/desktop/draw/terrain_painter.hpp"
#include "client/desktop/ui/widgets.hpp"
#include "shared/level/legend.hpp"
#include "shared/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace redoubt {
namespace {

constexpr int buttonSize = 20;
constexpr int buttonsInRow = 3;

struct Ground {
    Material material{};
    std::string_view name;
    std::string_view effect;
};

/// On the keys from 1.
constexpr auto grounds = std::to_array<Ground>({
    {Material::Brick, "brick", "shells wear it away"},
    {Material::Concrete, "concrete", "only three stars break it"},
    {Material::Forest, "forest", "hides tanks"},
    {Material::Water, "water", "stops tanks, but not shells"},
    {Material::Snow, "snow", "doubles a tank's speed"},
    {Material::Empty, "bare ground", "erases, as the right button does"},
});

struct ToolLook {
    char letter{};
    std::string_view icon;
};

/// In the order of Tool.
constexpr auto toolLooks = std::to_array<ToolLook>({{'p', "icon-pencil"},
                                                    {'l', "icon-line"},
                                                    {'r', "icon-rectangle"},
                                                    {'b', "icon-rectangle"},
                                                    {'f', "icon-fill"}});

constexpr int firstMarker = grounds.size();
constexpr int paints = firstMarker + markerLegend.size();

Paint paintAt(int index) {
    if (index < firstMarker) return grounds[index].material;
    return Marker{markerLegend[index - firstMarker].kind, markerLegend[index - firstMarker].team};
}

int indexOf(const Paint& paint) {
    int index = 0;
    while (index + 1 < paints && paintAt(index) != paint) ++index;
    return index;
}

std::string_view nameOfPaint(int index) {
    return index < firstMarker ? grounds[index].name : markerLegend[index - firstMarker].name;
}

Sprite spriteOfPaint(const Paint& paint) {
    if (const auto* marker = std::get_if<Marker>(&paint)) return spriteOf(marker->kind, marker->team);
    return spriteOf(std::get<Material>(paint));
}

/// Rows of square buttons under headings.
class Shelves {
public:
    Shelves(Ui& ui, Rect area, const std::function<void()>& done) : ui_(ui), area_(area), done_(done) {}

    void heading(std::string_view text) {
        ui_.canvas().label(text, area_.cutTop(lineHeight + 3).shifted({1, 1}), {palette::dim});
        row_ = {};
    }

    /// Returns its place, for the caller to draw in.
    Rect add(const std::string& label, const std::string& hint, bool chosen,
             const std::function<void()>& action) {
        if (row_.width < buttonSize) row_ = area_.cutTop(buttonSize + rowGap);
        const Rect place{row_.cutLeft(buttonSize + rowGap).x, row_.y, buttonSize, buttonSize};
        addButton(ui_, place, {.label = label, .icon = Sprite{}, .chosen = chosen}, [action, done = done_] {
            action();
            done();
        });
        ui_.hint(hint);
        if (chosen) ui_.canvas().outline(place, palette::gold);
        return place;
    }

private:
    Ui& ui_;
    Rect area_;
    Rect row_;
    const std::function<void()>& done_;
};

void addPaints(Canvas& canvas, Shelves& shelves, Brush& brush) {
    for (int index = 0; index < paints; ++index) {
        if (index == 0 || index == firstMarker) shelves.heading(index == 0 ? "Terrain" : "Places");
        const Paint paint = paintAt(index);
        const std::string label = asSentence(nameOfPaint(index));
        const std::string hint = index < firstMarker
                                     ? fmt::format("{} ({}): {}", label, index + 1, grounds[index].effect)
                                     : fmt::format("{} (K goes round the places)", label);
        const Rect place =
            shelves.add(label, hint, brush.paint == paint, [&brush, paint] { brush.paint = paint; });
        canvas.icon(spriteOfPaint(paint), place);
        if (paint == Paint{Material::Empty}) canvas.icon(spriteNamed("icon-eraser"), place, palette::text);
    }
}

void takeTool(Brush& brush, Tool tool) {
    brush.tool = tool;
    if (std::holds_alternative<Marker>(brush.paint)) brush.paint = Material::Brick;
}

void addTools(Canvas& canvas, Shelves& shelves, Brush& brush) {
    shelves.heading("Tools");
    for (const Tool tool : allOf<Tool>()) {
        const ToolLook& look = toolLooks[static_cast<std::size_t>(tool)];
        const bool chosen = brush.tool == tool && std::holds_alternative<Material>(brush.paint);
        const std::string hint = fmt::format("{} ({})", nameOf(tool), asSentence({&look.letter, 1}));
        const Rect place =
            shelves.add(std::string{nameOf(tool)}, hint, chosen, [&brush, tool] { takeTool(brush, tool); });
        const Colour ink = chosen ? palette::gold : palette::text;
        canvas.icon(spriteNamed(look.icon), place, ink);
        if (tool == Tool::Box) canvas.fill(place.centred({7, 7}), ink);
    }

    const Rect size = shelves.add("Brush size",
                                  brush.byBlock ? "Paints by block (T): change to tiles"
                                                : "Paints by tile (T): change to blocks",
                                  false, [&brush] { brush.byBlock = !brush.byBlock; });
    for (const Pixel quarter : {Pixel{0, 0}, Pixel{1, 0}, Pixel{0, 1}, Pixel{1, 1}}) {
        const bool lit = brush.byBlock || quarter == Pixel{};
        canvas.fill(Rect{size.x + 4, size.y + 4, 5, 5}.shifted(quarter * 6),
                    lit ? palette::text : palette::edge);
    }

    const bool mirrored = brush.mirror != Mirror::Off;
    const Rect mirror = shelves.add("Mirror", fmt::format("Mirror (M): {}", nameOf(brush.mirror)), mirrored,
                                    [&brush] { brush.mirror = cycled(brush.mirror, 1); });
    canvas.icon(spriteNamed("icon-mirror"), mirror, mirrored ? palette::gold : palette::text);
}

bool changeByKey(Brush& brush, const KeyEvent& key) {
    const int number = static_cast<int>(key.key) - static_cast<int>(Key::Num1);
    const auto* look = std::ranges::find(toolLooks, key.letter, &ToolLook::letter);
    const int step = key.shift ? -1 : 1;
    if (number >= 0 && number < firstMarker) {
        brush.paint = paintAt(number);
    } else if (look != toolLooks.end()) {
        takeTool(brush, static_cast<Tool>(look - toolLooks.begin()));
    } else if (key.letter == 'k') {
        const int index = indexOf(brush.paint);
        brush.paint =
            paintAt(index < firstMarker ? firstMarker : cycled(index, step, firstMarker, paints - 1));
    } else if (key.letter == 't') {
        brush.byBlock = !brush.byBlock;
    } else if (key.letter == 'm') {
        brush.mirror = cycled(brush.mirror, step);
    } else {
        return false;
    }
    return true;
}

} // namespace

void addToolbox(Ui& ui, Rect area, Brush& brush, const std::function<void()>& done) {
    ui.canvas().panel(area);
    const Rect inside{area.x + 4, area.y + 1, buttonsInRow * (buttonSize + rowGap), area.height};
    Shelves shelves{ui, inside, done};
    addPaints(ui.canvas(), shelves, brush);
    addTools(ui.canvas(), shelves, brush);
}

bool changeBrush(Brush& brush, const InputEvent& event) {
    const std::optional command = menuCommandOf(event);
    if (command == MenuCommand::PageUp || command == MenuCommand::PageDown) {
        brush.paint =
            paintAt(cycled(indexOf(brush.paint), command == MenuCommand::PageUp ? -1 : 1, 0, paints - 1));
        return true;
    }
    const KeyEvent* key = keyPressIn(event);
    return key != nullptr && !command && !key->control && !key->alt && !key->repeat &&
           changeByKey(brush, *key);
}

std::string describeBrush(const Brush& brush) {
    const std::string_view paint = nameOfPaint(indexOf(brush.paint));
    std::string text = std::holds_alternative<Marker>(brush.paint)
                           ? asSentence(paint)
                           : fmt::format("{}: {}", nameOf(brush.tool), paint);
    if (brush.mirror != Mirror::Off) text += fmt::format(" · mirror {}", nameOf(brush.mirror));
    return text;
}

} // namespace redoubt
