#include "shared/level/blocks.hpp"
#include "shared/level/check.hpp"
#include "shared/level/generate.hpp"
#include "shared/random.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <string_view>

// An arena is laid out like a town: streets split Teal's half into plots, each plot gets a motif, and the
// half is then turned to make Gold's. Streets end at other streets, which keeps lines of fire short.

namespace redoubt {
namespace {

/// A rectangle of tiles.
struct Plot {
    Cell corner;
    int columns{};
    int rows{};

    bool isRoomy() const { return std::min(columns, rows) >= 3 * tilesPerBlock; }
    bool isLong() const { return std::max(columns, rows) >= 3 * tilesPerBlock; }
    Cell last() const { return shifted(corner, columns - 1, rows - 1); }
    Plot inset(int by) const { return {shifted(corner, by, by), columns - 2 * by, rows - 2 * by}; }

    /// Lanes of a tank's width through the middle.
    Plot middleColumn() const { return {shifted(corner, columns / 2 - 1, 0), tilesPerBlock, rows}; }
    Plot middleRow() const { return {shifted(corner, 0, rows / 2 - 1), columns, tilesPerBlock}; }
    Plot shortCut() const { return columns > rows ? middleColumn() : middleRow(); }
};

enum class Motif : std::uint8_t { House, Yard, Bunker, Pond, Grove, Drift };

struct Theme {
    std::string_view name;
    std::array<int, 6> percents; ///< In the order of Motif.
};

constexpr auto themes = std::to_array<Theme>({
    {"Town", {40, 25, 15, 5, 10, 5}},
    {"Marsh", {25, 10, 10, 30, 25, 0}},
    {"Woods", {25, 15, 10, 10, 40, 0}},
    {"Tundra", {25, 15, 15, 10, 5, 30}},
    {"Works", {30, 20, 35, 10, 0, 5}},
});

constexpr int street = tilesPerBlock;
constexpr int smallestPlot = tilesPerBlock;

class TownBuilder {
public:
    TownBuilder(Terrain& terrain, Dice& dice, const Theme& theme, int hardPercent)
        : terrain_(terrain), dice_(dice), theme_(theme), hardPercent_(hardPercent) {}

    void build(const Plot& area) {
        const bool large = std::min(terrain_.columns(), terrain_.rows()) > 16 * tilesPerBlock;
        for (std::vector plots{area}; !plots.empty();) {
            const Plot plot = plots.back();
            plots.pop_back();
            if (std::max(plot.columns, plot.rows) <= (large ? dice_.between(6, 12) : dice_.between(4, 9))) {
                furnish(plot);
            } else {
                split(plot, plots);
            }
        }
    }

private:
    void fill(const Plot& plot, Material material) {
        fillTiles(terrain_, plot.corner, plot.last(), material);
    }

    /// What tanks cannot shoot through becomes brick as `hardPercent_` falls.
    Material hard(Material material) { return dice_.percent(hardPercent_) ? material : Material::Brick; }

    void split(const Plot& plot, std::vector<Plot>& plots) {
        const bool sideBySide = plot.columns >= plot.rows;
        const int length = sideBySide ? plot.columns : plot.rows;
        const int least = length >= 5 * tilesPerBlock && dice_.percent(50) ? 2 * smallestPlot : smallestPlot;
        const int first = tilesPerBlock * dice_.between(least / 2, (length - street - least) / 2);
        const auto slice = [&](int from, int size) {
            return sideBySide ? Plot{shifted(plot.corner, from, 0), size, plot.rows}
                              : Plot{shifted(plot.corner, 0, from), plot.columns, size};
        };
        pave(slice(first, street));
        plots.push_back(slice(0, first));
        plots.push_back(slice(first + street, length - first - street));
    }

    /// Some streets are fast, and some are barricaded.
    void pave(const Plot& lane) {
        if (dice_.percent(theme_.percents[static_cast<int>(Motif::Drift)])) fill(lane, Material::Snow);
        if (std::max(lane.columns, lane.rows) >= 4 * tilesPerBlock && dice_.percent(50)) {
            fill(lane.shortCut(), dice_.percent(70) ? Material::Brick : Material::Forest);
        }
    }

    Motif pickMotif() {
        int roll = dice_.below(100);
        int motif = 0;
        while (roll >= theme_.percents[motif]) roll -= theme_.percents[motif++];
        return static_cast<Motif>(motif);
    }

    void furnish(const Plot& plot) {
        switch (pickMotif()) {
        case Motif::House: buildAround(plot, Material::Brick, hard(Material::Concrete)); break;
        case Motif::Yard: buildYard(plot); break;
        case Motif::Bunker: buildBunker(plot); break;
        case Motif::Pond: digPond(plot); break;
        case Motif::Grove: buildAround(plot, Material::Forest, Material::Brick); break;
        case Motif::Drift:
            fill(plot, Material::Snow);
            if (plot.isRoomy()) fill(plot.middleRow().middleColumn(), hard(Material::Concrete));
            break;
        }
    }

    /// A plot that is not roomy has no core.
    void buildAround(const Plot& plot, Material rim, Material core) {
        fill(plot, rim);
        fill(plot.inset(tilesPerBlock), core);
    }

    void buildYard(const Plot& plot) {
        fill(plot, Material::Brick);
        fill(plot.inset(1), dice_.percent(50) ? Material::Forest : Material::Empty);
        if (plot.isLong()) fill(plot.shortCut(), Material::Empty);
    }

    void buildBunker(const Plot& plot) {
        fill(plot, Material::Brick);
        fill(plot.isLong() && !plot.isRoomy() ? plot.inset(1) : plot, hard(Material::Concrete));
        if (plot.isRoomy()) {
            fill(plot.inset(1), Material::Empty);
            fill(plot.middleColumn(), Material::Empty);
        }
        if (plot.isLong()) fill(plot.middleRow(), Material::Brick);
    }

    void digPond(const Plot& plot) {
        fill(plot, Material::Forest);
        fill(plot.isRoomy() ? plot.inset(1) : plot, hard(Material::Water));
        if (plot.isRoomy() && plot.columns != plot.rows) fill(plot.shortCut(), Material::Empty);
    }

    Terrain& terrain_;
    Dice& dice_;
    const Theme& theme_;
    int hardPercent_;
};

/// Copies the top half, turned, onto the bottom half.
void turnTopHalf(Terrain& terrain) {
    const std::span tiles = terrain.tiles();
    std::ranges::copy(tiles.first(tiles.size() / 2), tiles.rbegin());
}

/// No man's land: snow or cover, with posts so that no one shoots along the whole of it.
void drawMiddle(Terrain& terrain, Dice& dice, int top) {
    constexpr std::array covers{Material::Empty, Material::Snow, Material::Forest, Material::Brick};
    const int bottom = terrain.rows() - 1 - top;
    for (int column = 0; column < terrain.columns() / 2; column += 2 * tilesPerBlock) {
        const Material cover = covers[dice.below(covers.size())];
        for (const int left : {column, terrain.columns() - tilesPerBlock - column}) {
            fillTiles(terrain, {left, top}, {left + 1, bottom}, cover);
        }
    }
    fillBlock(terrain, {terrain.columns() / 2 - 1, terrain.rows() / 2 - 1}, Material::Concrete);
}

/// On a large field it stands well forward: among the spawns of a large team it could never be taken.
Cell flagBefore(const Terrain& terrain, Cell base) {
    const int forward = (terrain.rows() - classicFieldTiles) / 5 * tilesPerBlock;
    return shifted(base, 0, forward < 4 * tilesPerBlock ? 3 : forward);
}

/// Teal's end: the base in its wall, a shield before it, and yards around them and the flag.
void drawHome(Terrain& terrain, Cell base) {
    const Cell flag = flagBefore(terrain, base);
    fillTiles(terrain, shifted(flag, -2, -2), shifted(flag, 3, 3), Material::Empty);
    fillTiles(terrain, shifted(base, -3, 0), shifted(base, 4, 7), Material::Empty);
    wallIn(terrain, base);
    fillTiles(terrain, shifted(base, 0, 5), shifted(base, 1, 5), Material::Concrete);
}

void putPair(Level& level, MarkerKind kind, Team team, Cell corner) {
    putMarker(level, {kind, team, corner});
    putMarker(level, {kind, team == Team::Teal ? Team::Gold : team, turnedBlock(level.terrain, corner)});
}

void putMarkers(Level& level, Cell base, int middleRow) {
    const int lastColumn = level.terrain.columns() - tilesPerBlock;
    putPair(level, MarkerKind::Base, Team::Teal, base);
    putPair(level, MarkerKind::Flag, Team::Teal, flagBefore(level.terrain, base));
    for (int aside = 2 * tilesPerBlock; aside <= base.column - tilesPerBlock; aside += 3 * tilesPerBlock) {
        putPair(level, MarkerKind::Spawn, Team::Teal, shifted(base, -aside, 0));
        putPair(level, MarkerKind::Spawn, Team::Teal, shifted(base, aside, 0));
    }
    for (const Cell corner : {Cell{0, 0}, Cell{lastColumn, 0}, Cell{0, middleRow}}) {
        putPair(level, MarkerKind::Spawn, Team::None, corner);
    }
}

} // namespace

Level generateArena(const ArenaPlan& plan) {
    const int columns = std::clamp(plan.columns, minArenaBlocks, maxFieldBlocks) * tilesPerBlock;
    const int rows = std::clamp(plan.rows, minArenaBlocks, maxFieldBlocks) * tilesPerBlock;
    Dice dice{plan.seed};
    const Theme& theme = themes[dice.below(themes.size())];
    const std::string name = fmt::format("{} {}", theme.name, dice.between(100, 999));
    const int middleRow = (rows / tilesPerBlock - 1) / 2 * tilesPerBlock;

    // Each failure softens the town. In the end there is only brick in the way.
    for (int hardPercent = 100;; hardPercent -= 10) {
        Level level{.name = name, .modes = plan.modes, .terrain = {columns, rows}};
        TownBuilder{level.terrain, dice, theme, hardPercent}.build(
            {{street, street}, columns - 2 * street, middleRow - street});
        drawMiddle(level.terrain, dice, middleRow);
        const Cell base = turnedBlock(level.terrain, classicBase(level.terrain));
        drawHome(level.terrain, base);
        turnTopHalf(level.terrain);
        putMarkers(level, base, middleRow);
        if (problemsOf(level).empty()) return level;
    }
}

} // namespace redoubt
