#pragma once

#include "shared/level/blocks.hpp"
#include "shared/level/format.hpp"
#include "shared/level/legend.hpp"
#include "shared/random.hpp"

#include <catch2/catch_tostring.hpp>

#include <string>

template <>
struct Catch::StringMaker<redoubt::Level> {
    static std::string convert(const redoubt::Level& level) { return '\n' + formatLevel(level); }
};

template <>
struct Catch::StringMaker<redoubt::Cell> {
    static std::string convert(redoubt::Cell cell) {
        return std::to_string(cell.column) + ',' + std::to_string(cell.row);
    }
};

namespace redoubt {

inline std::string repeated(std::string_view text, int times) {
    std::string result;
    for (int done = 0; done < times; ++done) result += text;
    return result;
}

inline Level emptyLevel(int columns = classicFieldTiles, int rows = classicFieldTiles) {
    return {.terrain = {columns, rows}};
}

/// Anything that a file can say, whether it can be played or not.
inline Level randomLevel(Dice& dice, int longestSide = 40) {
    Level level = emptyLevel(dice.between(2, longestSide), dice.between(2, longestSide));
    const int clutter = dice.below(100);
    for (Tile& tile : level.terrain.tiles()) {
        if (dice.percent(clutter)) tile = Tile{static_cast<Material>(dice.below(tileLegend.size()))};
    }
    for (int left = dice.below(4) * dice.below(8); left > 0; --left) {
        const MarkerSign& sign = markerLegend[dice.below(markerLegend.size())];
        putMarker(level, {sign.kind,
                          sign.team,
                          {dice.below(level.terrain.columns() - 1), dice.below(level.terrain.rows() - 1)}});
    }
    if (dice.percent(50)) level.name = "Café: 引 #" + std::to_string(dice.below(99));
    for (const Mode mode : allOf<Mode>()) {
        if (dice.percent(20)) level.modes.push_back(mode);
    }
    for (int left = dice.below(3) * dice.below(100); left > 0; --left)
        level.roster.push_back(static_cast<TankKind>(dice.between(1, 5)));
    return level;
}

} // namespace redoubt
