#include "client/desktop/draw/scoreboard.hpp"

#include "client/desktop/draw/looks.hpp"

#include <fmt/core.h>

#include <tuple>

namespace redoubt {
namespace {

constexpr int rowHeight = lineHeight - 1;
constexpr int narrowestColumn = 140;
constexpr int roomyColumn = 200; ///< Has room for whole words over the figures.
constexpr int widestColumn = 230;
constexpr int columnGap = 8;
constexpr int padding = 7;
constexpr int titleHeight = 16;

struct Entry {
    int rank{};
    const ScenePlayer* player{};
    bool own{};
};

/// A team, or everybody.
struct Side {
    Team team{};
    std::vector<Entry> entries;
};

std::vector<Side> sidesOf(const Scene& scene, std::span<const TankId> ownSeats) {
    const bool twoTeams = hasTwoTeams(scene.status.mode);
    std::vector<Side> sides = twoTeams ? std::vector<Side>{{Team::Gold}, {Team::Teal}} : std::vector<Side>(1);
    for (const ScenePlayer* player : rankedPlayers(scene)) {
        auto& entries = sides[twoTeams && player->team == Team::Teal ? 1 : 0].entries;
        const bool own = std::ranges::count(ownSeats, player->seat) > 0;
        entries.push_back({static_cast<int>(entries.size()) + 1, player, own});
    }
    return sides;
}

/// Drops the worst who are not at this machine.
void trim(std::vector<Entry>& entries, std::size_t places) {
    for (std::size_t index = entries.size(); index > 0 && entries.size() > places; --index) {
        if (!entries[index - 1].own) entries.erase(entries.begin() + static_cast<std::ptrdiff_t>(index - 1));
    }
}

/// Takes the figures off the right of `row`.
void drawFigures(Canvas& canvas, Rect& row, Mode mode, const std::array<std::string, 3>& figures,
                 Colour score) {
    const int width = row.width >= roomyColumn ? 32 : 19;
    canvas.label(figures[2], row.cutRight(width), {palette::dim, 1, Align::Right});
    canvas.label(figures[1], row.cutRight(width), {palette::dim, 1, Align::Right});
    canvas.label(figures[0], row.cutRight(mode == Mode::Coop ? 44 : width + 4), {score, 1, Align::Right});
}

void drawHeader(Canvas& canvas, Rect row, const Scene& scene, Team team) {
    const Mode mode = scene.status.mode;
    canvas.fill(row.cutBottom(1), team == Team::None ? palette::edge : colourOf(team));
    row = row.inset(2, 0);
    using Titles = std::array<std::string, 3>;
    const Titles full{"Score", "Kills", mode == Mode::Coop ? "Lives" : "Died"};
    const Titles brief{"Pts", "K", mode == Mode::Coop ? "♥" : "D"};
    drawFigures(canvas, row, mode, row.width >= roomyColumn ? full : brief, palette::dim);
    if (team == Team::None) return;

    canvas.icon(badgeOf(team), row.cutLeft(10).cutLeft(7), colourOf(team));
    const int score = scene.status.teamScores[team == Team::Gold ? 0 : 1];
    canvas.label(fmt::format("{}  {}", titleOf(team), score), row, {colourOf(team)});
}

void drawEntry(Canvas& canvas, Rect row, const Entry& entry, Mode mode) {
    const ScenePlayer& player = *entry.player;
    if (entry.own) {
        canvas.fill(row, palette::edge);
    } else if (entry.rank % 2 == 0) {
        canvas.fill(row, palette::well);
    }
    row = row.inset(2, 0);
    const int lost = mode == Mode::Coop ? player.lives : player.deaths;
    drawFigures(canvas, row, mode,
                {std::to_string(player.score), std::to_string(player.kills), std::to_string(lost)},
                palette::text);
    canvas.label(std::to_string(entry.rank), row.cutLeft(12), {palette::dim, 1, Align::Right});
    row.cutLeft(4);

    const bool away = player.occupant == Occupant::Away;
    if (player.occupant != Occupant::Person)
        canvas.icon(spriteNamed(away ? "icon-signal" : "icon-bot"), row.cutRight(12), palette::disabled);
    canvas.label(player.name, row, {away ? palette::disabled : colourOf(player, mode)});
}

int divideUp(int value, int by) {
    return (value + by - 1) / by;
}

} // namespace

std::vector<const ScenePlayer*> rankedPlayers(const Scene& scene) {
    std::vector<const ScenePlayer*> players;
    players.reserve(scene.players.size());
    for (const ScenePlayer& player : scene.players) players.push_back(&player);
    std::ranges::sort(players, [](const ScenePlayer* one, const ScenePlayer* other) {
        return std::tie(other->score, other->kills, one->deaths, one->seat) <
               std::tie(one->score, one->kills, other->deaths, other->seat);
    });
    return players;
}

std::string outcomeText(const Scene& scene) {
    const SceneStatus& status = scene.status;
    if (status.mode == Mode::Coop) return status.winningTeam == Team::Gold ? "Stage clear" : "Game over";
    if (status.winningTeam != Team::None) return fmt::format("{} wins", titleOf(status.winningTeam));
    if (status.winningSeat == nobody) return "Draw";
    const ScenePlayer* winner = playerAt(scene, status.winningSeat);
    return winner != nullptr ? fmt::format("{} wins", winner->name) : "Match over";
}

void drawScoreboard(Canvas& canvas, Rect area, const Scene& scene, std::span<const TankId> ownSeats) {
    std::vector<Side> sides = sidesOf(scene, ownSeats);
    const int sideCount = static_cast<int>(sides.size());
    const int longest = static_cast<int>(std::max(sides.front().entries.size(), sides.back().entries.size()));

    const Rect room = area.inset(2 + padding);
    const int headerHeight = lineHeight + 2;
    const int mostRows = std::max(1, (room.height - titleHeight - headerHeight) / rowHeight);
    const int mostColumns = std::max(1, (room.width + columnGap) / (narrowestColumn + columnGap) / sideCount);
    const int columnsEach = std::clamp(divideUp(longest, mostRows), 1, mostColumns);
    const int rows = std::clamp(divideUp(longest, columnsEach), 1, mostRows);
    const int columns = columnsEach * sideCount;
    const int pitch = std::min(widestColumn + columnGap, (room.width + columnGap) / columns);

    Rect body = area.centred({pitch * columns - columnGap, titleHeight + headerHeight + rows * rowHeight});
    canvas.panel(body.inset(-padding));
    Rect title = body.cutTop(titleHeight).cutTop(lineHeight).inset(2, 0);
    title.cutLeft(canvas.text(titleOf(scene.status.mode), title.corner(), {palette::gold}) + columnGap);
    const std::string count =
        fmt::format("{} {}", scene.players.size(), scene.players.size() == 1 ? "player" : "players");
    canvas.label(count, title.cutRight(canvas.measure(count) + columnGap), {palette::dim, 1, Align::Right});
    canvas.label(scene.status.levelName, title);

    for (Side& side : sides) {
        trim(side.entries, rows * columnsEach);
        for (int index = 0; index < columnsEach; ++index) {
            Rect column = body.cutLeft(pitch - columnGap);
            body.cutLeft(columnGap);
            drawHeader(canvas, column.cutTop(headerHeight - 1), scene, side.team);
            column.cutTop(1);
            const int end = std::min((index + 1) * rows, static_cast<int>(side.entries.size()));
            for (int row = index * rows; row < end; ++row)
                drawEntry(canvas, column.cutTop(rowHeight), side.entries[row], scene.status.mode);
        }
    }
}

} // namespace redoubt
