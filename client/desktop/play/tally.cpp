#include "client/desktop/play/tally.hpp"

#include "client/desktop/draw/looks.hpp"
#include "client/desktop/ui/widgets.hpp"
#include "shared/sim/figures.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace redoubt {
namespace {

constexpr int enemyKinds = countOf<TankKind> - 1;
constexpr int kindRowHeight = 18;
constexpr int headHeight = 28;
constexpr int kindColumnWidth = 56;

int mostKillsOf(const Scene& scene, int kind) {
    int most = 0;
    for (const ScenePlayer& player : scene.players) most = std::max(most, player.tally[kind]);
    return most;
}

TankKind enemyAt(int row) {
    return static_cast<TankKind>(row + 1);
}

void drawLabels(Canvas& canvas, Rect column) {
    column.cutTop(headHeight);
    for (int kind = 0; kind < enemyKinds; ++kind) {
        Rect row = column.cutTop(kindRowHeight);
        canvas.icon(enemySprite(enemyAt(kind)), row.cutLeft(18));
        canvas.label(fmt::format("× {}", sim::figuresOf(enemyAt(kind)).points), row.shifted({2, 0}),
                     {palette::dim});
    }
    column.cutTop(4);
    canvas.label("Kills", column.cutTop(lineHeight), {palette::dim});
    canvas.label("Score", column.cutTop(lineHeight), {palette::dim});
}

void drawColumn(Canvas& canvas, Rect column, const Scene& scene, const ScenePlayer& player, int steps) {
    const auto cell = [&](int height, const std::string& text, Colour ink) {
        canvas.label(text, column.cutTop(height), {.colour = ink, .align = Align::Centre});
    };
    canvas.icon(playerSprite(liveryOf(Mode::Coop, player.team, player.seat), Team::None, player.stars),
                column.cutTop(headHeight - lineHeight));
    cell(lineHeight, player.name, colourOf(player, Mode::Coop));

    int kills = 0;
    for (int kind = 0; kind < enemyKinds; ++kind) {
        const int counted = std::clamp(steps, 0, player.tally[kind]);
        cell(kindRowHeight, steps < 0 ? "" : std::to_string(counted),
             counted == 0 ? palette::disabled : palette::text);
        kills += counted;
        steps -= mostKillsOf(scene, kind) + 1;
    }
    column.cutTop(4);
    cell(lineHeight, std::to_string(kills), palette::text);
    if (steps >= 0) cell(lineHeight, std::to_string(player.score), palette::gold);
}

} // namespace

int tallySteps(const Scene& scene) {
    int steps = 0;
    for (int kind = 0; kind < enemyKinds; ++kind) steps += mostKillsOf(scene, kind) + 1;
    return steps;
}

void drawTally(Canvas& canvas, Rect area, const Scene& scene, int steps) {
    const int count = static_cast<int>(scene.players.size());
    area = area.centred({std::min(area.width, kindColumnWidth + count * 110), area.height});
    canvas.fill({area.x, area.y + headHeight + enemyKinds * kindRowHeight + 1, area.width, 1}, palette::edge);
    drawLabels(canvas, area.cutLeft(kindColumnWidth));
    for (int index = 0; index < count; ++index)
        drawColumn(canvas, columnOf(area, index, count), scene, scene.players[index], steps);
}

} // namespace redoubt
