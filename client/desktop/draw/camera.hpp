#pragma once

#include "client/desktop/draw/field_view.hpp"

#include <optional>

namespace redoubt {

/// Keeps a tank still on the screen while it drives, and glides after it when it jumps.
class Camera {
public:
    /// With no tank it stays where it is, or starts in the middle of the field.
    FieldView follow(const SceneTank* tank, const Terrain& terrain, Rect area, int zoom);

    void advance(double seconds);

private:
    std::optional<Spot> target_;
    Spot lag_;
};

} // namespace redoubt
