#include "client/desktop/draw/camera.hpp"

#include <cmath>

namespace redoubt {

FieldView Camera::follow(const SceneTank* tank, const Terrain& terrain, Rect area, int zoom) {
    if (tank != nullptr && target_) {
        const Spot back{target_->x - tank->centre.x, target_->y - tank->centre.y};
        const bool jumped = std::abs(back.x) + std::abs(back.y) > 2 * pixelsPerBlock;
        // A turning tank snaps sideways, which must not jolt the whole picture.
        if (jumped || isVertical(tank->facing)) lag_.x += back.x;
        if (jumped || !isVertical(tank->facing)) lag_.y += back.y;
    }
    if (tank != nullptr) target_ = tank->centre;

    const Point size = terrain.size();
    return viewOf(terrain, area, zoom, target_.value_or(spotOf({size.x / 2, size.y / 2})) + lag_);
}

void Camera::advance(double seconds) {
    constexpr double glideSeconds = 0.09;
    const auto kept = static_cast<float>(std::exp(-seconds / glideSeconds));
    const auto shrunk = [&](float distance) { return std::abs(distance) < 0.05F ? 0 : distance * kept; };
    lag_ = {shrunk(lag_.x), shrunk(lag_.y)};
}

} // namespace redoubt
