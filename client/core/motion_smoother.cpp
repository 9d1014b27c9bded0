#include "client/core/motion_smoother.hpp"

#include "shared/sim/speeds.hpp"

#include <algorithm>
#include <cmath>

namespace redoubt {
namespace {

constexpr float catchUpSpeed = 1.9F;
/// In pixels. A tank that is further off would be shot at where it is not, so it jumps.
constexpr float furthestSlide = 24;

} // namespace

void MotionSmoother::apply(Scene& scene, const World& world, double time) {
    drawn_.resize(world.tanks.size());
    const auto elapsed = static_cast<float>(std::max(time - time_, 0.0));
    for (SceneTank& tank : scene.tanks) {
        if (tank.spawning) continue;
        Drawn& drawn = drawn_[tank.id];
        const float speed = static_cast<float>(speedOf(world.tanks[tank.id], world.terrain)) / unitsPerPixel;
        const Spot way{tank.centre.x - drawn.centre.x, tank.centre.y - drawn.centre.y};
        const float distance = std::hypot(way.x, way.y);
        const float reach = catchUpSpeed * std::max(speed, drawn.speed) * elapsed;
        if (drawn.time == time_ && distance > reach && distance < reach + furthestSlide) {
            tank.centre = {drawn.centre.x + way.x * reach / distance,
                           drawn.centre.y + way.y * reach / distance};
            for (SceneFlag& flag : scene.flags) {
                if (flag.carrier == tank.id) flag.centre = tank.centre;
            }
        }
        drawn = {tank.centre, speed, time};
    }
    time_ = time;
}

} // namespace redoubt
