#pragma once

#include "shared/events.hpp"

#include <vector>

namespace redoubt {

/// Shots and their impacts show as soon as they are predicted, except a hit that another player is near
/// enough to have forestalled with a shot not yet heard of. Deaths, scores and all else wait for the server.
bool showsWhenPredicted(const Event& event, const World& confirmed, std::span<const TankId> ownSeats);

/// Lets each event through once, although it is predicted again and again, then confirmed, perhaps a few
/// ticks from where it was first seen.
class EventFilter {
public:
    bool isNew(const Event& event);
    /// Nothing from before `tick` will be offered again.
    void forgetBefore(Tick tick);
    void reset() { seen_.clear(); }

private:
    std::vector<Event> seen_;
};

} // namespace redoubt
