#include "client/desktop/replay/timeline.hpp"

namespace redoubt {
namespace {

/// Where several fall on one pixel, the later in this list shows.
enum class Mark : std::uint8_t { None, Kill, OwnKill, OwnDeath, Objective };

Mark markOf(const Event& event, TankId followed) {
    if (event.kind != EventKind::TankDestroyed) return Mark::Objective;
    if (followed == nobody) return Mark::Kill;
    if (event.target == followed) return Mark::OwnDeath;
    return event.actor == followed ? Mark::OwnKill : Mark::Kill;
}

void drawMark(Canvas& canvas, Rect column, Mark mark) {
    constexpr std::array colours{Colour{}, palette::dim, palette::good, palette::danger, palette::white};
    canvas.fill(column.cutBottom(mark == Mark::Kill ? 2 : column.height),
                colours.at(static_cast<std::size_t>(mark)));
}

} // namespace

void addTimeline(Ui& ui, Rect area, const Playback& playback, TankId followed,
                 std::function<void(Tick)> seek) {
    const Tick first = playback.replay().firstTick();
    const double length = std::max(1, playback.replay().lastTick() - first);
    const int lastColumn = std::max(1, area.width - 1);
    const auto drag = [=, seek = std::move(seek)](Pixel at) {
        seek(first + static_cast<Tick>(length * std::clamp(at.x - area.x, 0, lastColumn) / lastColumn));
    };
    ui.add({.area = area.inset(-2, 0), .label = "Timeline", .drag = drag});

    const auto columnAt = [&](double tick) {
        return static_cast<int>(std::clamp((tick - first) / length, 0.0, 1.0) * lastColumn);
    };
    std::vector<Mark> marks(lastColumn + 1);
    for (const Event& event : playback.marks()) {
        Mark& shown = marks[columnAt(event.tick)];
        shown = std::max(shown, markOf(event, followed));
    }

    Canvas& canvas = ui.canvas();
    for (int column = 0; column <= lastColumn; ++column)
        drawMark(canvas, {area.x + column, area.y, 1, 4}, marks[column]);

    const Rect track{area.x, area.y + 5, area.width, 3};
    const int played = columnAt(playback.position());
    canvas.fill(track, palette::edge);
    canvas.fill({track.x, track.y, played, track.height}, palette::gold);
    const Rect knob{track.x + played - 1, track.y - 2, 3, track.height + 4};
    canvas.fill(knob.inset(-1), palette::black);
    canvas.fill(knob, palette::white);
}

} // namespace redoubt
