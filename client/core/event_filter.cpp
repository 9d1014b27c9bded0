#include "client/core/event_filter.hpp"

#include "shared/sim/speeds.hpp"

#include <algorithm>
#include <cstdlib>

namespace redoubt {
namespace {

/// Less than the time in which one shell can fly twice.
constexpr Tick sameMoment = 6;

bool concernsShell(EventKind kind) {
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

bool isContested(const Event& hit, const World& confirmed, std::span<const TankId> ownSeats) {
    const int reach =
        2 * unitsPerBlock + (hit.tick - confirmed.tick) * speedOf(Shell{.power = ShellPower::Fast});
    const auto couldShoot = [&](std::size_t rival, TankId tank) {
        if (tank == rival || tank >= confirmed.tanks.size()) return false;
        const Point way = confirmed.tanks[tank].position - confirmed.tanks[rival].position;
        const int across = std::min(std::abs(way.x), std::abs(way.y));
        return across < unitsPerBlock && std::max(std::abs(way.x), std::abs(way.y)) < reach;
    };
    for (std::size_t rival = 0; rival < confirmed.seats.size(); ++rival) {
        if (confirmed.tanks[rival].phase != TankPhase::Active || std::ranges::count(ownSeats, rival) > 0)
            continue;
        if (couldShoot(rival, hit.actor) || couldShoot(rival, hit.target)) return true;
    }
    return false;
}

} // namespace

bool showsWhenPredicted(const Event& event, const World& confirmed, std::span<const TankId> ownSeats) {
    return event.kind == EventKind::HitTank ? !isContested(event, confirmed, ownSeats)
                                            : concernsShell(event.kind);
}

bool EventFilter::isNew(const Event& event) {
    if (!concernsShell(event.kind)) return true;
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
