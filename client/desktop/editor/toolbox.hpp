#pragma once

#include "client/desktop/editor/model/stroke.hpp"
#include "client/desktop/ui/ui.hpp"

#include <string>

namespace redoubt {

inline constexpr int toolboxWidth = 72;

/// The buttons that set up `brush`. Each calls `done` afterwards.
void addToolbox(Ui& ui, Rect area, Brush& brush, const std::function<void()>& done);

/// The same by keys and pad. False if the event is not for the brush.
bool changeBrush(Brush& brush, const InputEvent& event);

/// Such as "Line: brick".
std::string describeBrush(const Brush& brush);

} // namespace redoubt
