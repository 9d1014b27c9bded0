#include "client/desktop/draw/terrain_painter.hpp"

#include "client/desktop/draw/looks.hpp"
#include "shared/random.hpp"

namespace redoubt {
namespace {

constexpr int pieceSize = pixelsPerTile / 2;
constexpr Rect wholeTile{0, 0, pixelsPerTile, pixelsPerTile};
constexpr Pixel shadowOffset{1, 2};
constexpr Colour shadowColour = palette::black.faded(0.45F);

/// The tiles that can show in the window, with one more all round for what overhangs.
Rect visibleTiles(const FieldView& view, const Terrain& terrain) {
    const Cell first = view.cellAt(view.window.corner());
    const Cell last = view.cellAt(view.window.corner() + view.window.size());
    return Rect{first.column, first.row, last.column - first.column + 1, last.row - first.row + 1}
        .inset(-1)
        .within({0, 0, terrain.columns(), terrain.rows()});
}

template <class Visit>
void forEachVisible(const FieldView& view, const Terrain& terrain, Visit visit) {
    const Rect tiles = visibleTiles(view, terrain);
    for (int row = tiles.y; row < tiles.bottom(); ++row) {
        for (int column = tiles.x; column < tiles.right(); ++column)
            visit(Cell{column, row}, terrain.at({column, row}));
    }
}

bool isSolid(Tile tile) {
    return tile.material() == Material::Concrete || tile.pieces() == Tile::allPieces;
}

/// Visits what stands of a wall, in the tile's own pixels.
template <class Visit>
void forEachStanding(Tile tile, Visit visit) {
    if (isSolid(tile)) {
        visit(wholeTile);
        return;
    }
    if (tile.material() != Material::Brick) return;
    for (int piece = 0; piece < 4; ++piece) {
        if ((tile.pieces() >> piece & 1U) != 0) visit(Rect{piece % 2, piece / 2, 1, 1} * pieceSize);
    }
}

Cell beside(Cell cell, Direction direction) {
    const Point next = moved({cell.column, cell.row}, direction, 1);
    return {next.x, next.y};
}

class GroundPainter {
public:
    GroundPainter(Canvas& canvas, const FieldView& view, const Terrain& terrain, double seconds)
        : canvas_(canvas), view_(view), terrain_(terrain), water_(spriteNamed("water", frameAt(seconds, 4))) {
    }

    void paintFrame() const {
        const Rect field = view_.toScreen({}, terrain_.columns(), terrain_.rows());
        const std::array<Colour, fieldFrameWidth> rings{palette::black, palette::edge, palette::raised};
        for (int ring = 0; ring < fieldFrameWidth; ++ring) {
            canvas_.outlineOnScreen(field.inset(-(ring + 1) * view_.zoom), view_.zoom, rings[ring]);
        }
    }

    void paintEarth() const {
        const Sprite earth = spriteNamed("empty");
        const int span = earth.texels.width / pixelsPerTile;
        const Rect tiles = visibleTiles(view_, terrain_);
        for (int row = tiles.y / span * span; row < tiles.bottom(); row += span) {
            for (int column = tiles.x / span * span; column < tiles.right(); column += span)
                canvas_.spriteOnScreen(earth, view_.toScreen(Cell{column, row}).corner(), view_.zoom);
        }
    }

    void paintSurface(Cell cell, Tile tile) const {
        if (tile.material() == Material::Water) {
            paintPart(water_, cell, wholeTile);
            paintRim(cell, {rgb(0x0d2452), rgb(0x2d74d2), rgb(0x6db8f2), rgb(0x143a80)});
        } else if (tile.material() == Material::Snow) {
            paintPart(snow_, cell, wholeTile);
            paintRim(cell, {rgb(0xe2ecf9), rgb(0xa4b8d9), rgb(0x8398bf), rgb(0xe2ecf9)});
        }
    }

    void paintShadow(Cell cell, Tile tile) const {
        if (isSolid(tile) && isSolid(terrain_.at(beside(cell, Direction::Right))) &&
            isSolid(terrain_.at(beside(cell, Direction::Down))))
            return;
        forEachStanding(tile, [&](Rect part) {
            canvas_.fillScreen(onScreen(cell, part.shifted(shadowOffset)), shadowColour);
        });
    }

    void paintWall(Cell cell, Tile tile) const {
        const Sprite wall = tile.material() == Material::Brick ? brick_ : concrete_;
        forEachStanding(tile, [&](Rect part) { paintPart(wall, cell, part); });
    }

private:
    Rect onScreen(Cell cell, Rect part) const {
        return (part * view_.zoom).shifted(view_.toScreen(cell).corner());
    }

    void paintPart(Sprite block, Cell cell, Rect part) const {
        const Pixel quarter = Pixel{cell.column % tilesPerBlock, cell.row % tilesPerBlock} * pixelsPerTile;
        canvas_.spriteOnScreen({part.shifted(block.texels.corner() + quarter)}, onScreen(cell, part).corner(),
                               view_.zoom);
    }

    /// A line on each side where the material ends. The colours are in the order of Direction.
    void paintRim(Cell cell, const std::array<Colour, 4>& colours) const {
        constexpr std::array cuts{&Rect::cutTop, &Rect::cutRight, &Rect::cutBottom, &Rect::cutLeft};
        for (std::size_t side = 0; side < cuts.size(); ++side) {
            if (terrain_.at(beside(cell, static_cast<Direction>(side))) == terrain_.at(cell)) continue;
            Rect tile = wholeTile;
            canvas_.fillScreen(onScreen(cell, (tile.*cuts[side])(1)), colours[side]);
        }
    }

    Canvas& canvas_;
    const FieldView& view_;
    const Terrain& terrain_;
    Sprite water_;
    Sprite snow_ = spriteOf(Material::Snow);
    Sprite brick_ = spriteOf(Material::Brick);
    Sprite concrete_ = spriteOf(Material::Concrete);
};

Colour planColourOf(Material material) {
    constexpr std::array colours{rgb(0x161a26), rgb(0x8f4029), rgb(0x565f7d),
                                 rgb(0x266e36), rgb(0x1a4fa6), rgb(0x8fa3c7)};
    return colours.at(static_cast<std::size_t>(material));
}

} // namespace

void paintGround(Canvas& canvas, const FieldView& view, const Terrain& terrain, double seconds) {
    const Canvas::Clip window{canvas, view.window, 1};
    const GroundPainter painter{canvas, view, terrain, seconds};
    painter.paintFrame();

    const Canvas::Clip field{canvas, view.toScreen({}, terrain.columns(), terrain.rows()), 1};
    painter.paintEarth();
    forEachVisible(view, terrain, [&](Cell cell, Tile tile) { painter.paintSurface(cell, tile); });
    forEachVisible(view, terrain, [&](Cell cell, Tile tile) { painter.paintShadow(cell, tile); });
    forEachVisible(view, terrain, [&](Cell cell, Tile tile) { painter.paintWall(cell, tile); });
}

void paintForest(Canvas& canvas, const FieldView& view, const Terrain& terrain) {
    const Canvas::Clip window{canvas, view.window, 1};
    const std::array trees{spriteNamed("tree", 0), spriteNamed("tree", 1), spriteNamed("tree", 2),
                           spriteNamed("tree", 3)};
    const Pixel overhang{view.zoom, view.zoom};
    forEachVisible(view, terrain, [&](Cell cell, Tile tile) {
        if (tile.material() != Material::Forest) return;
        const Sprite tree = trees[scramble(cell.row * maxFieldTiles + cell.column) % trees.size()];
        canvas.spriteOnScreen(tree, view.toScreen(cell).corner() - overhang, view.zoom);
    });
}

void paintMarkers(Canvas& canvas, const FieldView& view, std::span<const Marker> markers, Colour tint) {
    const Canvas::Clip window{canvas, view.window, 1};
    for (const Marker& marker : markers) {
        const Rect place = view.toScreen(marker.corner, tilesPerBlock, tilesPerBlock);
        canvas.spriteOnScreen(spriteOf(marker.kind, marker.team), place.corner(), view.zoom, tint);
        if (marker.team != Team::None && marker.kind != MarkerKind::Flag)
            canvas.spriteOnScreen(badgeOf(marker.team), place.corner(), (view.zoom + 1) / 2, tint);
    }
}

Sprite spriteOf(Material material) {
    constexpr auto names =
        std::to_array<std::string_view>({"empty", "brick", "concrete", "forest", "water", "snow"});
    const Rect texels = spriteNamed(names.at(static_cast<std::size_t>(material))).texels;
    return {{texels.x, texels.y, pixelsPerBlock, pixelsPerBlock}};
}

Sprite spriteOf(MarkerKind kind, Team team) {
    if (kind == MarkerKind::Flag) return flagSprite(team);
    if (kind == MarkerKind::EnemyEntry) return spriteNamed("enemy-entry", 0, Livery::Red);
    return spriteNamed(kind == MarkerKind::Base ? "base" : "spawn", 0, liveryOf(team));
}

Rect paintPlan(Canvas& canvas, Rect area, const Terrain& terrain) {
    const Rect room = area * canvas.scale();
    const Pixel tiles{terrain.columns(), terrain.rows()};
    if (tiles.x == 0 || tiles.y == 0 || room.empty()) return {};

    const int width = std::min(room.width, room.height * tiles.x / tiles.y);
    const Rect plan = room.centred({width, width * tiles.y / tiles.x});

    // A cell of the plan stands for a block where a tile would be tiny.
    const int stride = width >= 4 * tiles.x ? 1 : tilesPerBlock;
    const Pixel cells{tiles.x / stride, tiles.y / stride};
    const auto cornerOf = [&](int x, int y) {
        return plan.corner() + Pixel{x * plan.width / cells.x, y * plan.height / cells.y};
    };

    canvas.fillScreen(plan, planColourOf(Material::Empty));
    for (int y = 0; y < cells.y; ++y) {
        const auto materialAt = [&](int x) { return terrain.at({x * stride, y * stride}).material(); };
        for (int x = 0, end = 0; x < cells.x; x = end) {
            const Material material = materialAt(x);
            while (end < cells.x && materialAt(end) == material) ++end;
            if (material == Material::Empty) continue;
            canvas.fillScreen(between(cornerOf(x, y), cornerOf(end, y + 1)), planColourOf(material));
        }
    }
    return plan;
}

} // namespace redoubt
