#pragma once

#include "shared/scene.hpp"

#include <vector>

namespace redoubt {

/// Lets corrections fade: a tank that is drawn away from its place drives there at under twice its speed.
/// One that moves as predicted is drawn exactly where it is.
class MotionSmoother {
public:
    /// `world` is the one that `scene` shows; `time` is in ticks.
    void apply(Scene& scene, const World& world, double time);
    void reset() { drawn_.clear(); }

private:
    struct Drawn {
        Spot centre;
        float speed{};    ///< Pixels a tick.
        double time = -1; ///< When it was last drawn as a tank.
    };

    std::vector<Drawn> drawn_; ///< By tank.
    double time_{};
};

} // namespace redoubt
