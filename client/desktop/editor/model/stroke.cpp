#include "client/desktop/editor/model/stroke.hpp"

#include "shared/level/blocks.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace redoubt {

Cell Brush::cornerAt(const Terrain& terrain, Cell tile) const {
    const auto snapped = [this](int place, int length) {
        return std::clamp(place, 0, length - 1) / step() * step();
    };
    const Cell corner{snapped(tile.column, terrain.columns()), snapped(tile.row, terrain.rows())};
    return std::holds_alternative<Marker>(paint) ? clampedBlock(terrain, corner) : corner;
}

Stroke::Stroke(const Level& level, const Brush& brush, Cell tile)
    : before_(level), result_(level), brush_(brush), start_(brush.cornerAt(level.terrain, tile)),
      last_(start_) {
    moveTo(tile);
}

void Stroke::moveTo(Cell tile) {
    const Cell corner = brush_.cornerAt(before_.terrain, tile);
    const auto* marker = std::get_if<Marker>(&brush_.paint);
    if (marker != nullptr || brush_.tool != Tool::Pencil) result_ = before_;

    if (marker != nullptr) {
        placeMarker({marker->kind, marker->team, corner});
    } else if (brush_.tool == Tool::Fill) {
        flood(before_.terrain.contains(tile) ? tile : corner);
    } else if (brush_.tool == Tool::Rectangle || brush_.tool == Tool::Box) {
        drawRectangle(start_, corner);
    } else {
        drawLine(brush_.tool == Tool::Line ? start_ : last_, corner);
    }
    last_ = corner;
}

void Stroke::placeMarker(Marker marker) {
    for (const Marker& image : imagesOf(result_.terrain, brush_.mirror, marker)) {
        std::erase_if(result_.markers, [&](const Marker& other) { return isSameHome(image, other); });
        if (image.kind == MarkerKind::Base) wallIn(result_.terrain, image.corner);
        putMarker(result_, image);
    }
    for (const Marker& each : result_.markers) fillBlock(result_.terrain, each.corner, Material::Empty);
}

void Stroke::paintTile(Cell tile) {
    if (!result_.terrain.contains(tile)) return;
    for (const Cell image : imagesOf(result_.terrain, brush_.mirror, tile)) {
        result_.terrain.set(image, Tile{std::get<Material>(brush_.paint)});
        std::erase_if(result_.markers, [image](const Marker& marker) {
            return std::ranges::count(tilesOfBlock(marker.corner), image) != 0;
        });
    }
}

void Stroke::dab(Cell corner) {
    if (!brush_.byBlock) {
        paintTile(corner);
        return;
    }
    for (const Cell tile : tilesOfBlock(corner)) paintTile(tile);
}

void Stroke::drawLine(Cell from, Cell to) {
    const int step = brush_.step();
    const int across = (to.column - from.column) / step;
    const int down = (to.row - from.row) / step;
    const int length = std::max({std::abs(across), std::abs(down), 1});
    for (int done = 0; done <= length; ++done) {
        const auto part = [&](int whole) {
            return step * static_cast<int>(std::lround(1.0 * whole * done / length));
        };
        dab(shifted(from, part(across), part(down)));
    }
}

void Stroke::drawRectangle(Cell from, Cell to) {
    const auto [left, right] = std::minmax(from.column, to.column);
    const auto [top, bottom] = std::minmax(from.row, to.row);
    for (int row = top; row <= bottom; row += brush_.step()) {
        for (int column = left; column <= right; column += brush_.step()) {
            const bool onEdge = row == top || row == bottom || column == left || column == right;
            if (onEdge || brush_.tool == Tool::Box) dab({column, row});
        }
    }
}

/// Flows around markers.
void Stroke::flood(Cell start) {
    Terrain unvisited = before_.terrain;
    const Tile kind = unvisited.at(start);
    const Tile visited{kind.material() == Material::Empty ? Material::Concrete : Material::Empty};
    for (const Marker& marker : before_.markers) {
        if (kind.material() == Material::Empty) fillBlock(unvisited, marker.corner, visited.material());
    }
    for (std::vector waiting{start}; !waiting.empty();) {
        const Cell tile = waiting.back();
        waiting.pop_back();
        if (!unvisited.contains(tile) || unvisited.at(tile) != kind) continue;
        unvisited.set(tile, visited);
        paintTile(tile);
        waiting.insert(waiting.end(), {shifted(tile, 1, 0), shifted(tile, -1, 0), shifted(tile, 0, 1),
                                       shifted(tile, 0, -1)});
    }
}

} // namespace redoubt
