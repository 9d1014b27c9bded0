#pragma once

#include "protocol/rate_limit.hpp"
#include "server/core/connection.hpp"
#include "server/core/input_queue.hpp"
#include "server/core/snapshot_feed.hpp"
#include "server/core/status.hpp"
#include "shared/sim/step.hpp"

namespace redoubt {

class Room;

/// A player's part in a room. It starts afresh in each.
struct Membership {
    Room* room{};
    std::vector<TankId> seats; ///< One for each name, or none.
    Subscription subscription;
    bool knowsMatch{};
    bool knowsRoom{};
    bool ready{};
    std::optional<int> vote;
    std::vector<Progress>
        kept; ///< From seats given up in this co-op match, so that sitting out earns no lives.
    Tick idleTicks{};
    InputQueue inputs;
};

/// One login, for one or two people at one machine. It outlives its connection for a while.
struct Player {
    Connection* connection{}; ///< Null while it is away.
    Membership membership;

    PlayerId id{};
    std::vector<std::string> names;
    ResumeSecret secret{};
    Address address;
    Instant awaySince;
    bool spectating{}; ///< By choice or for idling, not for want of a seat.
    bool muted{};

    Allowance requests;
    Allowance costlyRequests;
    Allowance chatLines;

    void send(const ServerMessage& message) const {
        if (connection != nullptr) connection->send(message);
    }

    void notify(std::string text) const { send(ChatLine{.text = std::move(text)}); }
};

} // namespace redoubt
