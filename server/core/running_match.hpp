#pragma once

#include "protocol/match_observer.hpp"
#include "server/core/seating.hpp"
#include "server/core/snapshot_feed.hpp"

namespace redoubt {

/// One match on a server: it takes the players' inputs, steps the world and sends it out.
class RunningMatch {
public:
    RunningMatch(Level level, const Rules& rules);

    /// Returns what was done, for an observer.
    TickRecord advance(Frame frame, Seating& seating, std::span<Player* const> members);
    void broadcast(Frame frame, std::span<Player* const> members, ServerCounters& counters);
    void acknowledge(Player& player, ShortFrame frame) const;

    const Match& match() const { return match_; }
    const World& world() const { return world_; }

private:
    Match match_;
    World world_;
    SnapshotFeed feed_;
    Bytes startMessage_;
    std::vector<Input> inputs_;
    std::vector<SeatChange> changes_;
};

} // namespace redoubt
