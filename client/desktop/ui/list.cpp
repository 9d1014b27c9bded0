#include "client/desktop/ui/widgets.hpp"

#include <algorithm>

namespace redoubt {
namespace {

constexpr int listRowHeight = 14;

/// Where the rows of a list are, and how input moves among them.
struct ListShape {
    ListPlace* place;
    Rect inside;
    int count;

    int shown() const { return std::max(1, inside.height / listRowHeight); }

    void select(int index) const {
        place->selected = std::clamp(index, 0, std::max(0, count - 1));
        place->firstShown = std::clamp(place->firstShown, place->selected - shown() + 1, place->selected);
        place->firstShown = std::clamp(place->firstShown, 0, std::max(0, count - shown()));
    }

    bool selectAt(Pixel at) const {
        const int row = (at.y - inside.y) / listRowHeight;
        const bool onRow = row < shown() && place->firstShown + row < count;
        if (onRow) select(place->firstShown + row);
        return onRow;
    }

    bool move(MenuCommand command) const {
        const int before = place->selected;
        if (command == MenuCommand::Up) select(before - 1);
        if (command == MenuCommand::Down) select(before + 1);
        if (command == MenuCommand::PageUp) select(before - shown());
        if (command == MenuCommand::PageDown) select(before + shown());
        return place->selected != before;
    }

    void scroll(int steps) const {
        place->firstShown -= steps;
        select(place->selected - steps);
    }
};

Widget listWidget(Rect area, const ListShape& shape, const std::function<void(int)>& pick) {
    const auto pickSelected = [shape, pick] {
        if (shape.count == 0 || !pick) return false;
        pick(shape.place->selected);
        return true;
    };
    return {.area = area,
            .enabled = pick || shape.count > shape.shown(),
            .command =
                [=](MenuCommand command) {
                    return command == MenuCommand::Accept ? pickSelected() : shape.move(command);
                },
            .click =
                [=](Pixel at) {
                    if (shape.selectAt(at)) pickSelected();
                },
            .hover = [=](Pixel at) { shape.selectAt(at); },
            .scroll = [=](int steps) { shape.scroll(steps); }};
}

} // namespace

void addList(Ui& ui, Rect area, ListPlace& place, const ListRows& rows) {
    const ListShape shape{&place, area.inset(2), rows.count};
    shape.select(place.selected);
    const bool focused = ui.add(listWidget(area, shape, rows.pick));

    Canvas& canvas = ui.canvas();
    canvas.panel(area, Panel::Well);
    Rect inside = shape.inside;
    if (rows.count == 0) {
        if (focused) canvas.outline(area, palette::gold.faded(0.6F));
        const int width = inside.width - 16;
        Rect middle =
            inside.centred({width, lineHeight * static_cast<int>(canvas.wrap(rows.whenEmpty, width).size())});
        drawParagraph(canvas, middle, rows.whenEmpty, {.colour = palette::dim, .align = Align::Centre});
    }
    if (rows.count > shape.shown()) {
        const Rect track = inside.cutRight(3);
        canvas.fill({track.x + 1, track.y + track.height * place.firstShown / rows.count, 2,
                     std::max(2, track.height * shape.shown() / rows.count)},
                    palette::dim);
    }
    for (int index = place.firstShown; index < std::min(rows.count, place.firstShown + shape.shown());
         ++index) {
        const Rect row = inside.cutTop(listRowHeight);
        if (index == place.selected && focused) canvas.panel(row, Panel::Focused);
        if (index == place.selected && !focused && rows.pick) canvas.fill(row, palette::panel);
        rows.draw(index, row.inset(4, 0));
    }
}

} // namespace redoubt
