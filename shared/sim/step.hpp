#pragma once

#include "shared/match.hpp"
#include "shared/world.hpp"

#include <cstdint>
#include <span>

namespace redoubt {

/// What a co-op player takes along to the next stage.
struct Progress {
    std::int32_t score{};
    std::uint8_t lives{}; ///< 0: as many as a new player gets.
    std::uint8_t stars{};

    bool operator==(const Progress&) const = default;
};

/// A join, a leave, a team change or a takeover.
struct SeatChange {
    TankId seat{};
    Occupant occupant{};
    Team team{};     ///< Used where there are two teams. A change of team respawns the tank.
    bool newcomer{}; ///< Start from `progress`. Otherwise score, lives and tank stay as they are.
    Progress progress;

    bool operator==(const SeatChange&) const = default;
};

/// Advances the world by one tick. `inputs` has one for each seat.
/// Uses integers only, never allocates, and is safe on any world whose fields are within their wire ranges.
void step(World& world, const Match& match, std::span<const Input> inputs,
          std::span<const SeatChange> changes = {});

Progress progressOf(const World& world, TankId seat);

} // namespace redoubt
