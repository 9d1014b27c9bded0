#include "shared/events.hpp"

#include "shared/sim/play.hpp"

#include <optional>

namespace redoubt {
namespace {

std::optional<EventKind> endOf(ShellPhase phase) {
    switch (phase) {
    case ShellPhase::HitBrick: return EventKind::HitBrick;
    case ShellPhase::HitWall: return EventKind::HitWall;
    case ShellPhase::HitTank: return EventKind::HitTank;
    case ShellPhase::HitShield: return EventKind::HitShield;
    case ShellPhase::Cancelled: return EventKind::ShellCancelled;
    default: return std::nullopt;
    }
}

std::optional<EventKind> handlingOf(FlagPhase phase) {
    switch (phase) {
    case FlagPhase::Carried: return EventKind::FlagTaken;
    case FlagPhase::Dropped: return EventKind::FlagDropped;
    case FlagPhase::Returned: return EventKind::FlagReturned;
    case FlagPhase::Captured: return EventKind::FlagCaptured;
    default: return std::nullopt;
    }
}

/// Reads the traces that are newer than `before`. Ids that name no tank become `nobody`.
struct TraceReader {
    const World& before;
    const World& after;
    const Match& match;
    std::vector<Event>& events;

    bool isNew(Tick tick) const { return tick > before.tick; }
    TankId known(TankId id) const { return id < after.tanks.size() ? id : nobody; }

    Event& add(Tick tick, EventKind kind, std::size_t entity, Point position, auto detail) {
        return events.emplace_back(Event{.tick = tick,
                                         .kind = kind,
                                         .entity = static_cast<std::uint16_t>(entity),
                                         .detail = static_cast<std::uint8_t>(detail),
                                         .position = position});
    }

    void readShell(std::size_t index) {
        const Shell& shell = after.shells[index];
        if (!isNew(shell.since) || shell.phase == ShellPhase::Unused) return;
        const TankId owner = ownerOfShell(index);
        const auto end = endOf(shell.phase);
        if (!end || before.shells[index].phase != ShellPhase::Flying) {
            const Point muzzle = moved(after.tanks[owner].position, shell.direction, sim::halfTank);
            add(shell.since, EventKind::Fired, index, muzzle, 0).actor = owner;
        }
        if (!end) return;
        Event& event = add(shell.since, *end, index, shell.position, 0);
        event.actor = owner;
        event.target = known(shell.victim);
    }

    void readTank(TankId id) {
        const Tank& tank = after.tanks[id];
        if (!isNew(tank.since)) return;
        if (tank.phase == TankPhase::Spawning) {
            add(tank.since, EventKind::TankSpawning, id, tank.position, tank.kind).target = id;
        } else if (tank.phase == TankPhase::Wrecked) {
            Event& event = add(tank.since, EventKind::TankDestroyed, id, tank.position, tank.kind);
            event.actor = known(tank.killer);
            event.target = id;
        }
    }

    /// Lives also rise when a newcomer takes the seat, but then the score does not.
    void readSeat(TankId id) {
        const Seat& was = before.seats[id];
        const Seat& is = after.seats[id];
        if (was.occupant != is.occupant || is.lives <= was.lives || is.score <= was.score) return;
        add(after.tick, EventKind::ExtraLife, id, after.tanks[id].position, TankKind::Player).target = id;
    }

    void readPickup(std::size_t index) {
        const Pickup& pickup = after.pickups[index];
        if (!isNew(pickup.since) || pickup.phase == PickupPhase::Absent) return;
        const EventKind kind =
            pickup.phase == PickupPhase::Lying ? EventKind::PickupAppeared : EventKind::PickupTaken;
        add(pickup.since, kind, index, pickup.position, pickup.kind).actor = known(pickup.taker);
    }

    void readBase(std::size_t side) {
        const Base& base = after.bases[side];
        const Place& place = match.layout.bases[side];
        if (!isNew(base.hitAt)) return;
        add(base.hitAt, base.health > 0 ? EventKind::BaseHit : EventKind::BaseDestroyed, side, place.centre,
            place.team);
    }

    void readFlag(std::size_t side) {
        const Flag& flag = after.flags[side];
        const auto kind = handlingOf(flag.phase);
        if (!isNew(flag.since) || !kind) return;
        const Point place =
            *kind == EventKind::FlagCaptured ? match.layout.flags[1 - side].centre : flag.position;
        add(flag.since, *kind, side, place, match.layout.flags[side].team).actor = known(flag.carrier);
    }

    void readStanding() {
        const Standing& standing = after.standing;
        if (before.standing.phase == MatchPhase::Countdown && standing.phase == MatchPhase::Playing) {
            add(standing.since, EventKind::MatchStarted, 0, {}, 0);
        } else if (before.standing.phase < MatchPhase::Ending && standing.phase >= MatchPhase::Ending) {
            add(standing.since, EventKind::MatchEnded, 0, {}, standing.winningTeam).actor =
                known(standing.winningSeat);
        }
    }
};

} // namespace

void appendEvents(const World& before, const World& after, const Match& match, std::vector<Event>& events) {
    TraceReader reader{before, after, match, events};
    for (std::size_t index = 0; index < after.shells.size(); ++index) reader.readShell(index);
    for (std::size_t id = 0; id < after.tanks.size(); ++id) reader.readTank(static_cast<TankId>(id));
    for (std::size_t id = 0; id < after.seats.size(); ++id) reader.readSeat(static_cast<TankId>(id));
    for (std::size_t index = 0; index < after.pickups.size(); ++index) reader.readPickup(index);
    for (std::size_t side = 0; side < after.bases.size(); ++side) reader.readBase(side);
    for (std::size_t side = 0; side < after.flags.size(); ++side) reader.readFlag(side);
    reader.readStanding();
}

} // namespace redoubt
