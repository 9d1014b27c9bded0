#pragma once

#include "shared/match.hpp"
#include "shared/world.hpp"

#include <cstdint>
#include <vector>

namespace redoubt {

enum class EventKind : std::uint8_t {
    // `entity` is a shell and `actor` its owner; `target` is the tank that it hit, if any.
    Fired,
    HitBrick,
    HitWall,
    HitTank,
    HitShield,
    ShellCancelled,
    // `entity` and `target` are the tank; `actor` is who destroyed it; `detail` is its TankKind.
    TankSpawning,
    TankDestroyed,
    ExtraLife,
    // `entity` is a pickup, `actor` its taker and `detail` its PowerUp.
    PickupAppeared,
    PickupTaken,
    // `entity` is a base or a flag and `detail` the Team that owns it; `actor` handled the flag.
    BaseHit,
    BaseDestroyed,
    FlagTaken,
    FlagDropped,
    FlagReturned,
    FlagCaptured,
    // With MatchEnded, `detail` is the winning Team and `actor` the winning seat.
    MatchStarted,
    MatchEnded,
};

/// Something to show or to sound. (tick, entity, kind) tells it from every other event of its match.
struct Event {
    Tick tick{};
    EventKind kind{};
    std::uint16_t entity{};
    TankId actor = nobody;
    TankId target = nobody;
    std::uint8_t detail{};
    Point position;

    bool operator==(const Event&) const = default;
};

/// Appends what happened between two worlds of one match, which may be several ticks apart.
/// Events are read from the worlds, so they cost no bytes and outlive a lost snapshot.
void appendEvents(const World& before, const World& after, const Match& match, std::vector<Event>& events);

} // namespace redoubt
