#pragma once

#include "shared/match.hpp"
#include "shared/world.hpp"

#include <cstdint>
#include <memory>

namespace redoubt {

/// Plays one seat for one match. Seat fillers, load-test bots and the menu's match all use it.
class Driver {
public:
    Driver(TankId seat, Skill skill, std::uint64_t seed);
    Driver(Driver&&) noexcept;
    Driver& operator=(Driver&&) noexcept;
    ~Driver();

    /// The input for the next tick. Worlds may skip ticks, repeat or be a few ticks old, as on a network.
    Input drive(const World& world, const Match& match);

private:
    struct Mind;
    std::unique_ptr<Mind> mind_;
};

} // namespace redoubt
