#include "shared/level/blocks.hpp"
#include "shared/level/check.hpp"
#include "shared/level/generate.hpp"
#include "shared/random.hpp"

#include <array>

namespace redoubt {
namespace {

constexpr Cell glyphCorner{5, 3};
constexpr int scatterPercent = 55;

/// Repeats make a material likelier.
constexpr std::array scattered{Material::Water,  Material::Water, Material::Forest,
                               Material::Forest, Material::Snow,  Material::Concrete};

/// Both sides alike, and often like the block above, which gives ponds and woods rather than confetti.
void scatter(Terrain& terrain, Dice& dice, int percent) {
    for (int column = 0; column < terrain.columns() / 2; column += tilesPerBlock) {
        Material material = Material::Empty;
        for (int row = tilesPerBlock; row < terrain.rows(); row += tilesPerBlock) {
            if (material == Material::Concrete || dice.percent(65)) {
                material = dice.percent(percent) ? scattered[dice.below(scattered.size())] : Material::Empty;
            }
            fillBlock(terrain, {column, row}, material);
            fillBlock(terrain, {terrain.columns() - tilesPerBlock - column, row}, material);
        }
    }
}

/// A narrow glyph is stretched to the same square.
void drawGlyph(Terrain& terrain, const Glyph& glyph) {
    fillTiles(terrain, shifted(glyphCorner, -1, -1), shifted(glyphCorner, Glyph::height, Glyph::height),
              Material::Empty);
    for (int row = 0; row < Glyph::height; ++row) {
        for (int column = 0; column < Glyph::height; ++column) {
            if (glyph.dot(column * glyph.width / Glyph::height, row)) {
                terrain.set(shifted(glyphCorner, column, row), Tile{Material::Brick});
            }
        }
    }
}

/// Open ground for the defenders, and a shield so that no shell flies from the middle entry to the base.
void drawHome(Terrain& terrain) {
    const Cell base = classicBase(terrain);
    const auto [left, right] = classicSpawns(terrain, base);
    fillTiles(terrain, shifted(left, 0, -2), shifted(right, 1, 1), Material::Empty);
    fillBlock(terrain, shifted(base, 0, -4), Material::Empty);
    fillTiles(terrain, shifted(base, 0, -4), shifted(base, 1, -4), Material::Concrete);
    wallIn(terrain, base);
}

} // namespace

Level generateStage(const Glyph& glyph, std::uint64_t seed) {
    Dice dice{seed};
    // Each failure thins the scatter. Without any, there is only brick in the way.
    for (int percent = scatterPercent;; percent -= 5) {
        Level level{.modes = {Mode::Coop}, .terrain = {classicFieldTiles, classicFieldTiles}};
        scatter(level.terrain, dice, percent);
        drawGlyph(level.terrain, glyph);
        drawHome(level.terrain);
        if (problemsOf(level).empty()) return level;
    }
}

} // namespace redoubt
