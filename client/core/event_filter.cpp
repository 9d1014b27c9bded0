#include "client/core/event_filter.hpp"

#include <algorithm>
#include <cstdlib>

namespace redoubt {
namespace {

/// Less than the time in which one shell can fly twice.
constexpr Tick sameMoment = 6;

} // namespace

bool showsWhenPredicted(EventKind kind) {
    switch (kind) {
    case EventKind::Fired:
    case EventKind::HitBrick:
    case EventKind::HitWall:
    case EventKind::HitTank:
    case EventKind::HitShield:
    case EventKind::ShellCancelled: return true;
    default: return false;
    }
}

bool EventFilter::isNew(const Event& event) {
    if (!showsWhenPredicted(event.kind)) return true;
    const bool known = std::ranges::any_of(seen_, [&](const Event& seen) {
        return seen.entity == event.entity && seen.kind == event.kind &&
               std::abs(seen.tick - event.tick) <= sameMoment;
    });
    if (!known) seen_.push_back(event);
    return !known;
}

void EventFilter::forgetBefore(Tick tick) {
    std::erase_if(seen_, [tick](const Event& seen) { return seen.tick + sameMoment < tick; });
}

} // namespace redoubt
