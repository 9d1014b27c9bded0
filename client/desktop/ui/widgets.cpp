#include "client/desktop/ui/widgets.hpp"

#include <algorithm>
#include <string>

namespace redoubt {
namespace {

constexpr int padding = 5;

Colour inkOf(bool enabled, bool focused) {
    if (!enabled) return palette::disabled;
    return focused ? palette::gold : palette::text;
}

/// The right part of a labelled row.
Rect valueAreaOf(Rect row, std::string_view label) {
    return label.empty() ? row : row.cutRight(row.width * 62 / 100);
}

void drawRowLabel(Canvas& canvas, Rect row, std::string_view label, bool focused) {
    row.width -= valueAreaOf(row, label).width + 2;
    if (!label.empty()) canvas.label(label, row, {focused ? palette::gold : palette::dim});
}

std::function<bool(MenuCommand)> onAccept(std::function<void()> action) {
    return [action = std::move(action)](MenuCommand command) {
        if (command != MenuCommand::Accept || !action) return false;
        action();
        return true;
    };
}

int stepOf(MenuCommand command) {
    if (command == MenuCommand::Left) return -1;
    return command == MenuCommand::Right ? 1 : 0;
}

} // namespace

Rect cutRow(Rect& area) {
    const Rect row = area.cutTop(rowHeight);
    area.cutTop(rowGap);
    return row;
}

Rect cutLastRow(Rect& area) {
    const Rect row = area.cutBottom(rowHeight);
    area.cutBottom(2 * rowGap);
    return row;
}

Rect columnOf(Rect row, int index, int count) {
    constexpr int gap = 2 * rowGap;
    const int left = (row.width + gap) * index / count;
    const int right = (row.width + gap) * (index + 1) / count - gap;
    return {row.x + left, row.y, right - left, row.height};
}

Rect drawPage(Canvas& canvas, std::string_view heading, Pixel inner) {
    constexpr int margin = 8;
    constexpr int headingHeight = 22;
    Rect room = canvas.bounds();
    room.cutBottom(lineHeight + 2); // For the hint.
    const Rect page = room.centred(inner + Pixel{2 * margin, 2 * margin + headingHeight});
    canvas.panel(page);

    Rect body = page.inset(margin);
    const Rect top = body.cutTop(headingHeight).shifted({0, -4});
    const int size = canvas.measure(heading, 2) <= top.width ? 2 : 1;
    canvas.label(heading, top, {palette::gold, size, Align::Centre});
    return body;
}

Rect drawDialogPage(Canvas& canvas, std::string_view heading, std::string_view text, int rows) {
    constexpr int dialogWidth = 280;
    const int textHeight = lineHeight * static_cast<int>(canvas.wrap(text, dialogWidth).size());
    Rect body = drawPage(canvas, heading, {dialogWidth, textHeight + 6 + rows * (rowHeight + rowGap)});
    drawParagraph(canvas, body, text, {.align = Align::Centre});
    body.cutTop(6);
    return body;
}

void drawParagraph(Canvas& canvas, Rect& area, std::string_view text, const TextStyle& style) {
    for (const std::string& line : canvas.wrap(text, area.width, style.size)) {
        canvas.label(line, area.cutTop(lineHeight * style.size), style);
    }
}

void addButton(Ui& ui, Rect area, const ButtonLook& look, std::function<void()> action) {
    const bool focused = ui.add(
        {.area = area, .label = look.label, .enabled = look.enabled, .command = onAccept(std::move(action))});
    Canvas& canvas = ui.canvas();
    const Panel resting = look.chosen ? Panel::Well : Panel::Button;
    canvas.panel(area, focused ? Panel::Focused : resting);
    const Colour ink = inkOf(look.enabled, focused || look.chosen);
    if (look.icon) {
        canvas.icon(*look.icon, area, ink);
    } else {
        canvas.label(look.label, area.inset(3, 0), {.colour = ink, .align = Align::Centre});
    }
}

void addChoice(Ui& ui, Rect area, std::string_view label, std::string_view value,
               std::function<void(int step)> change) {
    Rect box = valueAreaOf(area, label);
    const bool enabled = change != nullptr;
    const auto command = [change](MenuCommand given) {
        const int step = given == MenuCommand::Accept ? 1 : stepOf(given);
        if (step != 0) change(step);
        return step != 0;
    };
    const Rect backwards = Rect{box}.cutLeft(box.width / 6);
    const auto click = [change, backwards](Pixel at) { change(backwards.contains(at) ? -1 : 1); };
    const auto scroll = [change = std::move(change)](int steps) { change(steps > 0 ? 1 : -1); };
    const bool focused = ui.add({.area = area,
                                 .label = std::string{label},
                                 .enabled = enabled,
                                 .command = command,
                                 .click = click,
                                 .scroll = scroll});

    Canvas& canvas = ui.canvas();
    drawRowLabel(canvas, area, label, focused);
    canvas.panel(box, focused ? Panel::Focused : Panel::Well);
    if (enabled) {
        canvas.icon(spriteNamed("icon-left"), box.cutLeft(13), focused ? palette::gold : palette::disabled);
        canvas.icon(spriteNamed("icon-right"), box.cutRight(13), focused ? palette::gold : palette::disabled);
    }
    canvas.label(value, box,
                 {.colour = enabled ? inkOf(true, focused) : palette::dim, .align = Align::Centre});
}

void addToggle(Ui& ui, Rect area, std::string_view label, bool& value) {
    addChoice(ui, area, label, value ? "On" : "Off", [&value](int) { value = !value; });
}

void addSlider(Ui& ui, Rect area, std::string_view label, int& percent) {
    constexpr int notch = 5;
    const Rect box = valueAreaOf(area, label);
    Rect track = box.inset(padding, 6);
    const Rect figure = track.cutRight(30);
    const auto nudge = [&percent](int steps) { percent = std::clamp(percent + notch * steps, 0, 100); };
    const auto command = [nudge](MenuCommand given) {
        nudge(stepOf(given));
        return stepOf(given) != 0;
    };
    const auto drag = [&percent, track](Pixel at) {
        if (at.x >= track.x - 4 * padding) percent = std::clamp((at.x - track.x) * 100 / track.width, 0, 100);
    };
    const bool focused = ui.add(
        {.area = area, .label = std::string{label}, .command = command, .drag = drag, .scroll = nudge});

    Canvas& canvas = ui.canvas();
    drawRowLabel(canvas, area, label, focused);
    canvas.panel(box, focused ? Panel::Focused : Panel::Well);
    canvas.fill(track, palette::edge);
    const Rect filled = track.cutLeft(track.width * percent / 100);
    canvas.fill(filled, focused ? palette::gold : palette::dim);
    canvas.fill({filled.right() - 1, filled.y - 2, 3, filled.height + 4}, palette::text);
    canvas.label(std::to_string(percent) + "%", {figure.x, box.y, figure.width, box.height},
                 {.colour = inkOf(true, focused), .align = Align::Right});
}

void addTextField(Ui& ui, Rect area, const FieldLook& look, TextEdit& text, std::function<void()> submit) {
    const bool focused =
        ui.add({.area = area, .label = look.label, .command = onAccept(std::move(submit)), .text = &text});

    Canvas& canvas = ui.canvas();
    drawRowLabel(canvas, area, look.label, focused);
    const Rect box = valueAreaOf(area, look.label);
    canvas.panel(box, Panel::Well);
    if (focused) canvas.outline(box, palette::gold);

    Rect line = box.inset(padding, 0);
    const Canvas::Clip clip{canvas, line.inset(-1, 0)};
    if (text.empty()) canvas.label(look.placeholder, line.shifted({2, 0}), {palette::disabled});
    const int cursor = canvas.measure(text.shownBeforeCursor());
    if (focused) {
        line.x -= std::max(0, cursor + 1 - line.width);
        line.width = std::max(line.width, canvas.measure(text.shown()));
        canvas.fill({line.x + cursor, line.y + 3, 1, line.height - 6}, palette::gold);
    }
    canvas.label(text.shown(), line);
}

} // namespace redoubt
