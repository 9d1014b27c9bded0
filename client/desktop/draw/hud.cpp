#include "client/desktop/draw/hud.hpp"

#include "client/desktop/draw/looks.hpp"
#include "client/desktop/draw/scoreboard.hpp"

#include <fmt/core.h>

namespace redoubt {
namespace {

constexpr Pixel boxPadding{5, 4};
constexpr int boxGap = 4;
constexpr int bigLine = 20;
constexpr int reserveRow = 9;

std::string headingOf(const SceneStatus& status) {
    if (status.mode == Mode::Coop && !status.warmUp) return fmt::format("Stage {}", status.stage);
    return std::string{titleOf(status.mode)};
}

std::string goalOf(const SceneStatus& status) {
    switch (status.mode) {
    case Mode::Coop: return "Defend the base";
    case Mode::Siege: return "Bring down their base";
    case Mode::Ctf:
        return fmt::format("First to {} {}", status.scoreLimit, status.scoreLimit == 1 ? "flag" : "flags");
    case Mode::Deathmatch:
    case Mode::Teams: break;
    }
    return fmt::format("First to {}", status.scoreLimit);
}

void drawClock(Canvas& canvas, Rect row, const Scene& scene) {
    constexpr Tick hurry = 30 * ticksPerSecond;
    const SceneStatus& status = scene.status;
    if (status.warmUp || status.phase != MatchPhase::Playing) {
        const std::string_view word = status.phase == MatchPhase::Countdown ? "Get ready" : "Finished";
        canvas.label(status.warmUp ? "Warm-up" : word, row, {palette::text, 1, Align::Centre});
        return;
    }
    const bool limited = status.phaseEnds != 0;
    const Tick shown =
        limited ? status.phaseEnds - scene.tick + ticksPerSecond - 1 : scene.tick - status.phaseSince;
    const Colour colour = limited && shown < hurry ? palette::danger : palette::text;
    canvas.label(clockText(shown), row, {colour, 2, Align::Centre});
}

/// A small tank for each enemy to come, in two rows; the last places give way to a number if need be.
void drawReserve(Canvas& canvas, Rect area, int enemies) {
    constexpr int pitch = 7;
    constexpr int perRow = 10;
    const Pixel corner = area.centred({perRow * pitch - 2, 2 * reserveRow - 2}).corner();
    const int places = enemies > 2 * perRow ? 2 * perRow - 4 : 2 * perRow;
    for (int index = 0; index < places; ++index) {
        canvas.sprite(spriteNamed("small-tank"),
                      corner + Pixel{index % perRow * pitch, index / perRow * reserveRow}, 1,
                      index < enemies ? palette::dim : palette::raised);
    }
    if (enemies <= places) return;
    canvas.text(fmt::format("+{}", enemies - places), corner + Pixel{perRow * pitch - 2, reserveRow - 2},
                {palette::dim, 1, Align::Right});
}

void drawTeamScore(Canvas& canvas, Rect row, const Scene& scene, Team team) {
    const Colour colour = colourOf(team);
    int score = scene.status.teamScores[team == Team::Gold ? 0 : 1];
    int full = scene.status.scoreLimit;
    if (const auto base = std::ranges::find(scene.bases, team, &SceneBase::team); base != scene.bases.end()) {
        score = base->health;
        full = base->fullHealth;
    }
    canvas.icon(badgeOf(team), row.cutLeft(7), colour);
    canvas.label(std::to_string(score),
                 row.cutRight(canvas.measure(std::to_string(std::max(score, full))) + 1).shifted({0, -1}),
                 {colour, 1, Align::Right});
    Rect bar = row.centred({row.width - 7, 5});
    canvas.fill(bar, palette::black);
    canvas.fill(bar.inset(1), palette::raised);
    bar = bar.inset(1);
    const double share = full > 0 ? std::clamp(static_cast<double>(score) / full, 0.0, 1.0) : 0;
    canvas.fill(bar.cutLeft(static_cast<int>(bar.width * share)), colour);
}

void drawStars(Canvas& canvas, Pixel corner, int stars) {
    for (int star = 0; star < maxStars; ++star)
        canvas.text("★", corner + Pixel{star * 8, 0}, {star < stars ? palette::gold : palette::raised});
}

void drawLeader(Canvas& canvas, Rect row, const ScenePlayer& player, Mode mode, bool watched) {
    if (watched) canvas.fill(row.inset(-2, 0), palette::raised);
    const Colour colour = colourOf(player, mode);
    if (hasTwoTeams(mode)) canvas.icon(badgeOf(player.team), row.cutLeft(10).cutLeft(7), colour);

    const std::string figure =
        mode == Mode::Coop ? fmt::format("♥{}", player.lives) : std::to_string(player.score);
    canvas.label(figure, row.cutRight(canvas.measure(figure) + 3), {palette::text, 1, Align::Right});
    canvas.label(player.name, row, {player.occupant == Occupant::Away ? palette::disabled : colour});
}

/// A dark band that opens in the first moments of its `age`. Returns where its text goes.
Rect drawBand(Canvas& canvas, Rect area, int height, Tick age, Colour trim) {
    constexpr Tick opening = 8;
    const Rect band = Rect{area.x, area.y + area.height / 3 - height / 2, area.width, height};
    Rect open = band.centred({band.width, height * std::clamp(age + 1, 0, opening) / opening});
    canvas.fill(open.cutTop(1), trim);
    canvas.fill(open.cutBottom(1), trim);
    canvas.fill(open, palette::black.faded(0.78F));
    return age + 1 < opening ? Rect{} : band.inset(6, 4);
}

void drawHeadline(Canvas& canvas, Rect row, std::string_view text, Colour colour) {
    const int size = canvas.measure(text, 3) <= row.width && row.height >= 28 ? 3 : 2;
    canvas.label(text, row, {colour, size, Align::Centre, true});
}

void drawCountdown(Canvas& canvas, Rect area, const Scene& scene) {
    const SceneStatus& status = scene.status;
    Rect text = drawBand(canvas, area, 54, scene.tick - status.phaseSince, palette::gold);
    if (text.empty()) return;
    drawHeadline(canvas, text.cutTop(22), headingOf(status), palette::gold);
    canvas.label(status.levelName, text.cutTop(lineHeight), {palette::text, 1, Align::Centre});
    canvas.label(goalOf(status), text.cutTop(lineHeight), {palette::dim, 1, Align::Centre});

    const int seconds = secondsOfCountdown(status.phaseEnds - scene.tick);
    canvas.text(std::to_string(std::max(1, seconds)), {text.centre().x, text.y + 8},
                {palette::white, 4, Align::Centre, true});
}

Colour outcomeColour(const SceneStatus& status) {
    if (status.mode == Mode::Coop) return status.winningTeam == Team::Gold ? palette::gold : palette::danger;
    if (status.winningSeat != nobody)
        return colourOf(liveryOf(status.mode, status.winningTeam, status.winningSeat));
    return colourOf(status.winningTeam);
}

} // namespace

Rect drawHudBox(Canvas& canvas, Rect& column, int height) {
    const Rect box = column.cutTop(height + 2 * boxPadding.y);
    column.cutTop(boxGap);
    canvas.panel(box);
    return box.inset(boxPadding.x, boxPadding.y);
}

void drawStatusBox(Canvas& canvas, Rect& column, const Scene& scene) {
    const SceneStatus& status = scene.status;
    const bool coop = status.mode == Mode::Coop;
    const int detail = status.mode == Mode::Deathmatch ? lineHeight : 2 * reserveRow + 2;
    Rect box = drawHudBox(canvas, column, 2 * lineHeight + bigLine + detail - 2);

    canvas.label(headingOf(status), box.cutTop(lineHeight - 1), {palette::gold, 1, Align::Centre});
    canvas.label(status.levelName, box.cutTop(lineHeight - 1), {palette::dim, 1, Align::Centre});
    drawClock(canvas, box.cutTop(bigLine), scene);
    if (coop) {
        drawReserve(canvas, box, status.enemiesLeft);
    } else if (hasTwoTeams(status.mode)) {
        drawTeamScore(canvas, box.cutTop(detail / 2), scene, Team::Gold);
        drawTeamScore(canvas, box, scene, Team::Teal);
    } else {
        canvas.label(goalOf(status), box, {palette::dim, 1, Align::Centre});
    }
}

void drawPlayerBox(Canvas& canvas, Rect& column, const Scene& scene, const ScenePlayer& player) {
    const Mode mode = scene.status.mode;
    Rect box = drawHudBox(canvas, column, 3 * lineHeight - 4);
    canvas.label(player.name, box.cutTop(lineHeight - 1), {colourOf(player, mode)});

    const Sprite tank = playerSprite(liveryOf(mode, player.team, player.seat), player.team, player.stars);
    const bool onField = tankWith(scene, player.seat) != nullptr;
    canvas.icon(tank, box.cutLeft(16), palette::white.faded(onField ? 1 : 0.35F));
    box.cutLeft(4);

    const Rect upper = box.cutTop(lineHeight - 2);
    drawStars(canvas, upper.corner(), player.stars);
    if (mode == Mode::Coop) {
        const Colour colour = player.lives > 1 ? palette::text : palette::danger;
        canvas.label(fmt::format("♥{}", player.lives), upper, {colour, 1, Align::Right});
    } else {
        canvas.label(fmt::format("{}/{}", player.kills, player.deaths), box, {palette::dim, 1, Align::Right});
    }
    canvas.label(std::to_string(player.score), box);
}

void drawLeadersBox(Canvas& canvas, Rect& column, const Scene& scene, std::span<const TankId> watched) {
    constexpr int rowHeight = lineHeight - 1;
    constexpr int mostRows = 12;
    const auto isWatched = [&](const ScenePlayer* player) {
        return std::ranges::count(watched, player->seat) > 0;
    };
    std::vector<const ScenePlayer*> players = rankedPlayers(scene);
    if (scene.status.mode == Mode::Coop) std::erase_if(players, isWatched);

    const int rows = std::min(
        {static_cast<int>(players.size()), mostRows, (column.height - 2 * boxPadding.y) / rowHeight});
    if (rows <= 0) return;
    // The last row is kept for the own player, who would otherwise be out of sight.
    const auto below = std::find_if(players.begin() + rows, players.end(), isWatched);
    if (below != players.end() && rows > 1) players[rows - 1] = *below;

    Rect box = drawHudBox(canvas, column, rows * rowHeight);
    for (const ScenePlayer* player : std::span{players}.first(rows))
        drawLeader(canvas, box.cutTop(rowHeight), *player, scene.status.mode, isWatched(player));
}

void drawBanner(Canvas& canvas, Rect area, const Scene& scene) {
    constexpr Tick goShown = 36;
    const SceneStatus& status = scene.status;
    const Tick age = scene.tick - status.phaseSince;
    if (status.warmUp) return;

    if (status.phase == MatchPhase::Countdown) {
        drawCountdown(canvas, area, scene);
    } else if (status.phase == MatchPhase::Playing) {
        const Colour fading = palette::white.faded(2 * static_cast<float>(goShown - age) / goShown);
        canvas.text("GO!", {area.centre().x, area.y + area.height / 3 + 31},
                    {fading, 4, Align::Centre, true});
    } else {
        const Colour colour = outcomeColour(status);
        const Rect text =
            drawBand(canvas, area, 42, status.phase == MatchPhase::Over ? ticksPerSecond : age, colour);
        if (!text.empty()) drawHeadline(canvas, text, outcomeText(scene), colour);
    }
}

} // namespace redoubt
