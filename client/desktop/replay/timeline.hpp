#pragma once

#include "client/desktop/replay/playback.hpp"
#include "client/desktop/ui/ui.hpp"

namespace redoubt {

/// A bar to click and drag along. The `followed` player's kills are green on it, and their deaths red.
void addTimeline(Ui& ui, Rect area, const Playback& playback, TankId followed,
                 std::function<void(Tick)> seek);

} // namespace redoubt
