#include "client/desktop/replay/controls.hpp"

#include "client/desktop/ui/menu_command.hpp"

namespace redoubt {
namespace {

std::optional<ReplayControl> controlOfCommand(MenuCommand command) {
    switch (command) {
    case MenuCommand::Accept: return ReplayControl::Pause;
    case MenuCommand::Left: return ReplayControl::Rewind;
    case MenuCommand::Right: return ReplayControl::Forward;
    case MenuCommand::Down: return ReplayControl::Slower;
    case MenuCommand::Up: return ReplayControl::Faster;
    case MenuCommand::PageUp: return ReplayControl::PreviousMark;
    case MenuCommand::PageDown: return ReplayControl::NextMark;
    default: return std::nullopt;
    }
}

struct Tip {
    std::string keys;
    std::string_view action;
};

std::vector<Tip> tipsFor(const AppContext& context) {
    if (context.usingPad) {
        return {{"A", "pause"},  {"← →", "seek"},   {"↑ ↓", "speed"},
                {"L R", "step"}, {"X Y", "follow"}, {"Start", "hide"}};
    }
    const auto& label = context.window.keyLabel;
    return {{"Space", "pause"},        {"← →", "seek"},
            {"↑ ↓", "speed"},          {label(Key::Comma) + " " + label(Key::Period), "step"},
            {label(Key::F), "follow"}, {"PgUp PgDn", "kills"},
            {label(Key::H), "hide"}};
}

} // namespace

void drawReplayHelp(Canvas& canvas, Rect row, const AppContext& context) {
    constexpr int wordGap = 4;
    constexpr int tipGap = 7;
    const std::vector<Tip> tips = tipsFor(context);
    int width = -tipGap;
    for (const Tip& tip : tips)
        width += canvas.measure(tip.keys) + wordGap + canvas.measure(tip.action) + tipGap;

    Pixel at{std::max(row.x, row.centre().x - width / 2), row.y};
    for (const Tip& tip : tips) {
        at.x += canvas.text(tip.keys, at, {palette::gold}) + wordGap;
        at.x += canvas.text(tip.action, at, {palette::dim}) + tipGap;
    }
}

std::optional<ReplayControl> replayControlOf(const InputEvent& event) {
    if (const KeyEvent* key = keyPressIn(event)) {
        switch (key->key) {
        case Key::Comma: return ReplayControl::StepBack;
        case Key::Period: return ReplayControl::StepOn;
        case Key::Home: return ReplayControl::Beginning;
        case Key::End: return ReplayControl::End;
        case Key::F: return key->shift ? ReplayControl::PreviousPlayer : ReplayControl::NextPlayer;
        case Key::H: return ReplayControl::HideBar;
        default: break;
        }
    }
    if (const auto* pad = std::get_if<PadEvent>(&event); pad != nullptr && pad->down) {
        switch (pad->control) {
        case PadControl::L: return ReplayControl::StepBack;
        case PadControl::R: return ReplayControl::StepOn;
        case PadControl::X: return ReplayControl::PreviousPlayer;
        case PadControl::Y: return ReplayControl::NextPlayer;
        case PadControl::Start: return ReplayControl::HideBar;
        default: break;
        }
    }
    const auto command = menuCommandOf(event);
    return command ? controlOfCommand(*command) : std::nullopt;
}

} // namespace redoubt
