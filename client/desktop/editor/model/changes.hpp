#pragma once

#include "shared/level/level.hpp"

#include <cstdint>
#include <span>
#include <vector>

// Changes to a level other than painting.

namespace redoubt {

inline constexpr int minEditedBlocks = 5;

/// The part of the field that stays where it is when the size changes.
enum class Anchor : std::uint8_t { Bottom, Middle, TopLeft };

template <>
inline constexpr auto namesOf<Anchor> = std::to_array<std::string_view>({"Bottom", "Middle", "Top left"});

/// The size is in tiles. What is kept moves by whole blocks, and what no longer fits is dropped.
Level resized(const Level& level, int columns, int rows, Anchor anchor);

/// Enemies of one kind that enter one after another.
struct Wave {
    TankKind kind = TankKind::Basic;
    int count = 1;

    bool operator==(const Wave&) const = default;
};

std::vector<Wave> wavesOf(std::span<const TankKind> roster);

/// Cut short at maxRoster.
std::vector<TankKind> enemiesOf(std::span<const Wave> waves);

} // namespace redoubt
