#include "client/desktop/editor/model/mirror.hpp"

#include "shared/level/blocks.hpp"

#include <algorithm>
#include <utility>

namespace redoubt {
namespace {

struct Flip {
    bool columns{};
    bool rows{};
};

/// The half turn comes before the flip of rows, so that it is the one to place the other team's base.
std::vector<Flip> flipsOf(Mirror mirror) {
    switch (mirror) {
    case Mirror::LeftRight: return {{}, {true, false}};
    case Mirror::TopBottom: return {{}, {false, true}};
    case Mirror::FourWays: return {{}, {true, false}, {true, true}, {false, true}};
    case Mirror::HalfTurn: return {{}, {true, true}};
    default: return {{}};
    }
}

/// `size` is that of the square whose top left tile is `corner`.
Cell flipped(const Terrain& terrain, Flip flip, Cell corner, int size) {
    return {flip.columns ? terrain.columns() - size - corner.column : corner.column,
            flip.rows ? terrain.rows() - size - corner.row : corner.row};
}

Team otherSide(Team team) {
    if (team == Team::None) return team;
    return team == Team::Gold ? Team::Teal : Team::Gold;
}

/// Of a square and its images, the first in reading order is the one to copy.
Cell originalOf(const Terrain& terrain, Mirror mirror, Cell corner, int size) {
    Cell first = corner;
    for (const Flip flip : flipsOf(mirror)) {
        const Cell image = flipped(terrain, flip, corner, size);
        if (std::pair{image.row, image.column} < std::pair{first.row, first.column}) first = image;
    }
    return first;
}

} // namespace

std::vector<Cell> imagesOf(const Terrain& terrain, Mirror mirror, Cell tile) {
    std::vector<Cell> images;
    for (const Flip flip : flipsOf(mirror)) images.push_back(flipped(terrain, flip, tile, 1));
    return images;
}

std::vector<Marker> imagesOf(const Terrain& terrain, Mirror mirror, const Marker& marker) {
    std::vector<Marker> images;
    for (const Flip flip : flipsOf(mirror)) {
        const Marker image{marker.kind, flip.rows ? otherSide(marker.team) : marker.team,
                           flipped(terrain, flip, marker.corner, tilesPerBlock)};
        const auto clashes = [&](const Marker& other) {
            return blocksOverlap(image.corner, other.corner) || isSameHome(image, other);
        };
        if (std::ranges::none_of(images, clashes)) images.push_back(image);
    }
    return images;
}

Level madeSymmetric(const Level& level, Mirror mirror) {
    const Terrain& terrain = level.terrain;
    Level result = level;
    for (int row = 0; row < terrain.rows(); ++row) {
        for (int column = 0; column < terrain.columns(); ++column) {
            result.terrain.set({column, row}, terrain.at(originalOf(terrain, mirror, {column, row}, 1)));
        }
    }
    result.markers.clear();
    for (const Marker& marker : level.markers) {
        if (originalOf(terrain, mirror, marker.corner, tilesPerBlock) != marker.corner) continue;
        for (const Marker& image : imagesOf(terrain, mirror, marker)) putMarker(result, image);
    }
    return result;
}

} // namespace redoubt
