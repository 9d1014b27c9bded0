#include "client/desktop/editor/model/changes.hpp"

#include "shared/level/blocks.hpp"

#include <algorithm>

namespace redoubt {

Level resized(const Level& level, int columns, int rows, Anchor anchor) {
    const int widerBlocks = (columns - level.terrain.columns()) / tilesPerBlock;
    const int tallerBlocks = (rows - level.terrain.rows()) / tilesPerBlock;
    Cell offset;
    if (anchor != Anchor::TopLeft) {
        offset = {widerBlocks / 2 * tilesPerBlock,
                  (anchor == Anchor::Bottom ? tallerBlocks : tallerBlocks / 2) * tilesPerBlock};
    }

    Level result = level;
    result.terrain = Terrain{columns, rows};
    for (int row = 0; row < level.terrain.rows(); ++row) {
        for (int column = 0; column < level.terrain.columns(); ++column) {
            result.terrain.set(shifted(offset, column, row), level.terrain.at({column, row}));
        }
    }
    for (Marker& marker : result.markers) marker.corner = shifted(marker.corner, offset.column, offset.row);
    std::erase_if(result.markers, [&](const Marker& marker) {
        return clampedBlock(result.terrain, marker.corner) != marker.corner;
    });
    return result;
}

std::vector<Wave> wavesOf(std::span<const TankKind> roster) {
    std::vector<Wave> waves;
    for (const TankKind kind : roster) {
        if (waves.empty() || waves.back().kind != kind) waves.push_back({kind, 0});
        ++waves.back().count;
    }
    return waves;
}

std::vector<TankKind> enemiesOf(std::span<const Wave> waves) {
    std::vector<TankKind> roster;
    for (const Wave& wave : waves) roster.insert(roster.end(), wave.count, wave.kind);
    if (roster.size() > maxRoster) roster.resize(maxRoster);
    return roster;
}

} // namespace redoubt
