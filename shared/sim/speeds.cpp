#include "shared/sim/speeds.hpp"

#include "shared/sim/figures.hpp"
#include "shared/sim/space.hpp"

namespace redoubt {
namespace {

/// The centre may lie on a line between tiles: then snow on either side counts.
bool standsOnSnow(Point centre, const Terrain& terrain) {
    const auto isSnow = [&](int left, int up) {
        return terrain.at(sim::cellAt(centre - Point{left, up})).material() == Material::Snow;
    };
    return isSnow(0, 0) || isSnow(1, 0) || isSnow(0, 1) || isSnow(1, 1);
}

} // namespace

int speedOf(const Tank& tank, const Terrain& terrain) {
    const int speed = tank.stars > 0 ? unitsPerPixel : sim::figuresOf(tank.kind).speed;
    return standsOnSnow(tank.position, terrain) ? 2 * speed : speed;
}

} // namespace redoubt
