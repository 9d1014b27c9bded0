#pragma once

#include "client/desktop/app/context.hpp"
#include "client/desktop/draw/canvas.hpp"
#include "client/desktop/input/input_event.hpp"

#include <optional>

namespace redoubt {

enum class ReplayControl : std::uint8_t {
    Pause,
    StepBack,
    StepOn,
    Rewind,
    Forward,
    Slower,
    Faster,
    PreviousMark,
    NextMark,
    Beginning,
    End,
    PreviousPlayer,
    NextPlayer,
    HideBar,
};

/// What a key or a pad means while a replay plays.
std::optional<ReplayControl> replayControlOf(const InputEvent& event);

/// One line that names them, for the device in use.
void drawReplayHelp(Canvas& canvas, Rect row, const AppContext& context);

} // namespace redoubt
