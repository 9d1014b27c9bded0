#pragma once

#include "client/desktop/ui/ui.hpp"

// Each add function draws a widget and adds it to the Ui. Its callback runs later, when input reaches it, so
// it must capture only what outlives the drawing: the screen and values, not locals by reference.

namespace redoubt {

inline constexpr int rowHeight = 16;
inline constexpr int rowGap = 2;

/// Takes one row, and the gap after it, off the top of `area`.
Rect cutRow(Rect& area);
/// Takes the last row, and a gap before it, off `area`.
Rect cutLastRow(Rect& area);
/// One of `count` equal parts of `row`, with gaps between them.
Rect columnOf(Rect row, int index, int count);

/// A panel with a heading, in the middle of the window. Returns the room inside, which is of size `inner`.
/// The smallest window has room for 376x246.
Rect drawPage(Canvas& canvas, std::string_view heading, Pixel inner);
/// A page with a centred paragraph. Returns the room for `rows` rows under it.
Rect drawDialogPage(Canvas& canvas, std::string_view heading, std::string_view text, int rows);
/// Wraps `text`, and takes the lines that it drew off the top of `area`.
void drawParagraph(Canvas& canvas, Rect& area, std::string_view text, const TextStyle& style = {});

struct ButtonLook {
    std::string label;
    std::optional<Sprite> icon; ///< Instead of the label.
    bool enabled = true;
    bool chosen{}; ///< For a tab or a tool.
};
void addButton(Ui& ui, Rect area, const ButtonLook& look, std::function<void()> action);

/// A label and a value that left and right change, by a `step` of -1 or 1. With no `change` it is disabled.
void addChoice(Ui& ui, Rect area, std::string_view label, std::string_view value,
               std::function<void(int step)> change);
void addToggle(Ui& ui, Rect area, std::string_view label, bool& value);
void addSlider(Ui& ui, Rect area, std::string_view label, int& percent);

/// `value` moved by `step`, going round between `low` and `high`.
constexpr int cycled(int value, int step, int low, int high) {
    const int count = high - low + 1;
    return low + ((value - low + step) % count + count) % count;
}

template <class Enum>
constexpr Enum cycled(Enum value, int step) {
    return static_cast<Enum>(cycled(static_cast<int>(value), step, 0, static_cast<int>(countOf<Enum>) - 1));
}

struct FieldLook {
    std::string label; ///< May be empty.
    std::string placeholder;
};
/// Enter calls `submit`, or else moves on. A pad gets a keyboard on the screen.
void addTextField(Ui& ui, Rect area, const FieldLook& look, TextEdit& text,
                  std::function<void()> submit = {});

struct ListPlace {
    int selected{};
    int firstShown{};
};
struct ListRows {
    int count{};
    std::function<void(int index, Rect area)> draw;
    std::function<void(int index)> pick;
    std::string whenEmpty;
};
/// Rows that scroll, with one of them selected.
void addList(Ui& ui, Rect area, ListPlace& place, const ListRows& rows);

} // namespace redoubt
