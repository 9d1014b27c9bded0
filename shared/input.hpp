#pragma once

#include "shared/geometry.hpp"

#include <cstdint>
#include <optional>

namespace redoubt {

enum class Steering : std::uint8_t { None, Up, Right, Down, Left };

/// What one player wants for one tick. The default is neutral.
struct Input {
    Steering steering{};
    bool fire{};

    bool operator==(const Input&) const = default;
};

constexpr Steering toward(Direction direction) {
    return static_cast<Steering>(static_cast<int>(direction) + 1);
}

constexpr std::optional<Direction> directionOf(Steering steering) {
    if (steering == Steering::None) return std::nullopt;
    return static_cast<Direction>(static_cast<int>(steering) - 1);
}

} // namespace redoubt
