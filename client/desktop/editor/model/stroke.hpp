#pragma once

#include "client/desktop/editor/model/mirror.hpp"
#include "shared/level/level.hpp"

#include <cstdint>
#include <variant>

namespace redoubt {

/// A marker is put where the stroke ends, whatever the tool; its own corner means nothing here.
using Paint = std::variant<Material, Marker>;

enum class Tool : std::uint8_t { Pencil, Line, Rectangle, Box, Fill };

template <>
inline constexpr auto namesOf<Tool> =
    std::to_array<std::string_view>({"Pencil", "Line", "Rectangle", "Solid rectangle", "Fill"});

struct Brush {
    Paint paint = Material::Brick;
    Tool tool{};
    Mirror mirror{};
    bool byBlock = true; ///< Else by tile.

    /// In tiles: how far apart its places are, and how wide it is.
    int step() const { return byBlock ? tilesPerBlock : 1; }
    int width() const { return std::holds_alternative<Marker>(paint) ? tilesPerBlock : step(); }

    /// The top left tile of what it covers when it points at `tile`, which may be off the field.
    Cell cornerAt(const Terrain& terrain, Cell tile) const;
};

/// One use of a brush, from the press to the release. Painting over a marker removes it.
class Stroke {
public:
    Stroke(const Level& level, const Brush& brush, Cell tile);

    void moveTo(Cell tile);

    /// The level, if the stroke ends here.
    const Level& result() const { return result_; }

private:
    void placeMarker(Marker marker);
    void paintTile(Cell tile);
    void dab(Cell corner);
    void drawLine(Cell from, Cell to);
    void drawRectangle(Cell from, Cell to);
    void flood(Cell start);

    Level before_;
    Level result_;
    Brush brush_;
    Cell start_;
    Cell last_;
};

} // namespace redoubt
