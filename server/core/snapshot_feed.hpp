#pragma once

#include "protocol/wire/tick_packets.hpp"
#include "protocol/world_history.hpp"
#include "server/core/connection.hpp"
#include "server/core/status.hpp"

#include <memory>

namespace redoubt {

/// A keyframe's world and message, shared by all who were sent it.
struct SentKeyframe {
    Frame frame{};
    World world;
    Bytes message;
};

/// What one client is known to hold of the current match.
struct Subscription {
    std::shared_ptr<const SentKeyframe> keyframe; ///< Kept as a baseline until a later world is acknowledged.
    Frame keyframeAt = noFrame;
    Frame acknowledged = noFrame;
};

/// Turns one match's worlds into snapshots. Each delta is encoded once, for all who share its baseline.
class SnapshotFeed {
public:
    explicit SnapshotFeed(World start) : start_(std::move(start)) {}

    /// Makes `world` the one to serve, and forgets those that no client served last time can still need.
    void publish(Frame frame, const World& world);
    void serve(Subscription& client, Connection& connection, std::optional<InputReceipt> receipt,
               ServerCounters& counters);

    /// A false acknowledgement can only spoil its sender's own picture.
    void acknowledge(Subscription& client, ShortFrame frame) const;

private:
    struct Delta {
        Frame baseline{};
        Bytes bytes;
    };

    void sendKeyframe(Subscription& client, Connection& connection);
    ByteView deltaFrom(Frame frame, const World& baseline);

    World start_;
    WorldHistory history_;
    Frame frame_ = noFrame;
    Frame oldestNeeded_ = noFrame;
    const World* world_{};
    std::uint16_t checksum_{};
    std::weak_ptr<const SentKeyframe> keyframe_;
    std::vector<Delta> deltas_; ///< The first `deltaCount_` are this frame's; the rest keep their storage.
    std::size_t deltaCount_{};
    Bytes packet_;
};

} // namespace redoubt
