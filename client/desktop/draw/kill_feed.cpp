#include "client/desktop/draw/kill_feed.hpp"

#include "client/desktop/draw/looks.hpp"

#include <fmt/core.h>

#include <optional>

namespace redoubt {
namespace {

constexpr std::size_t mostLines = 5;
constexpr double lineSeconds = 5;
constexpr double fadeSeconds = 0.4;

KillFeed::Party partyOf(TankId tank, const Scene& scene) {
    if (const ScenePlayer* player = playerAt(scene, tank))
        return {player->name, colourOf(*player, scene.status.mode)};
    return {scene.status.mode == Mode::Coop && tank != nobody ? "Enemy" : ""};
}

std::optional<KillFeed::Line> lineFor(const Event& event, const Scene& scene) {
    const auto owner = static_cast<Team>(event.detail % countOf<Team>);
    const auto handled = [&](std::string_view verb) {
        return KillFeed::Line{partyOf(event.actor, scene), verb, {"the flag", colourOf(owner)}};
    };
    switch (event.kind) {
    case EventKind::TankDestroyed:
        if (event.detail == static_cast<int>(TankKind::Player))
            return {{partyOf(event.actor, scene), {}, partyOf(event.target, scene)}};
        if (event.detail == static_cast<int>(TankKind::Boss))
            return {{partyOf(event.actor, scene), {}, {"Boss", palette::danger}}};
        return std::nullopt;
    case EventKind::FlagTaken: return handled("took");
    case EventKind::FlagDropped: return handled("dropped");
    case EventKind::FlagCaptured: return handled("captured");
    case EventKind::FlagReturned:
        if (playerAt(scene, event.actor) != nullptr) return handled("returned");
        return {{{fmt::format("{} flag", titleOf(owner)), colourOf(owner)}, "is home"}};
    case EventKind::BaseDestroyed: return {{{"The base", colourOf(owner)}, "has fallen"}};
    default: return std::nullopt;
    }
}

void drawLine(Canvas& canvas, Rect row, Align side, const KillFeed::Line& line, float opacity) {
    constexpr int gap = 4;
    const Sprite shell = spriteNamed("icon-kill");
    const int verbWidth = line.verb.empty() ? shell.texels.width : canvas.measure(line.verb);

    // The two names share what room there is, and a short one leaves the rest to the other.
    const int room = row.width - verbWidth - 4 * gap;
    const int actorRoom = std::max(room / 2, room - canvas.measure(line.object.name));
    const std::string actor = canvas.shortened(line.actor.name, actorRoom);
    const std::string object = canvas.shortened(line.object.name, room - canvas.measure(actor));
    const int width = canvas.measure(actor) + canvas.measure(object) + verbWidth + 4 * gap;

    Rect box = side == Align::Right ? row.cutRight(width) : row.cutLeft(width);
    canvas.fill(box, palette::shade.faded(opacity));
    box = box.inset(gap, 0);
    box.cutLeft(canvas.text(actor, box.corner(), {line.actor.colour.faded(opacity)}) + gap);
    const Rect middle = box.cutLeft(verbWidth);
    if (line.verb.empty()) canvas.icon(shell, middle, palette::text.faded(opacity));
    canvas.text(line.verb, middle.corner(), {palette::text.faded(opacity)});
    canvas.text(object, box.corner() + Pixel{gap, 0}, {line.object.colour.faded(opacity)});
}

} // namespace

void KillFeed::notice(const Event& event, const Scene& scene) {
    if (auto line = lineFor(event, scene)) lines_.push_back(std::move(*line));
    if (lines_.size() > mostLines) lines_.pop_front();
}

void KillFeed::advance(double seconds) {
    for (Line& line : lines_) line.age += seconds;
    while (!lines_.empty() && lines_.front().age >= lineSeconds) lines_.pop_front();
}

void KillFeed::draw(Canvas& canvas, Rect area, Align side, float opacity) const {
    const auto fitting = std::clamp<std::ptrdiff_t>(area.height / (lineHeight + 1), 0, std::ssize(lines_));
    for (auto line = lines_.end() - fitting; line != lines_.end(); ++line) {
        const auto fading = static_cast<float>((lineSeconds - line->age) / fadeSeconds);
        drawLine(canvas, area.cutTop(lineHeight), side, *line, std::min(opacity, fading));
        area.cutTop(1);
    }
}

} // namespace redoubt
