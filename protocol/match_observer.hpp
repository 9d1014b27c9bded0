#pragma once

#include "shared/match.hpp"
#include "shared/sim/step.hpp"

#include <span>
#include <string>

namespace redoubt {

struct TickRecord {
    const World& world;                 ///< After the step.
    std::span<const std::string> names; ///< One for each seat.
    /// What step() was given. Only a server knows them; on a client both are empty.
    std::span<const Input> inputs;
    std::span<const SeatChange> changes;
};

/// Follows one room's matches on the thread that runs them, so it must not block.
/// A server reports every tick from 1. A client reports the ticks that reach it, rising, from when it joins.
class MatchObserver {
public:
    virtual ~MatchObserver() = default;

    /// Also ends the match before it. `match` lives until the next call.
    virtual void matchBegan(const Match& match) = 0;
    virtual void ticked(const TickRecord& record) = 0;
};

} // namespace redoubt
