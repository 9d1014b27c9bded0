#pragma once

#include "protocol/wire/messages.hpp"
#include "protocol/wire/tick_packets.hpp"
#include "protocol/world_history.hpp"

namespace redoubt {

/// Rebuilds the server's worlds of one match from its keyframes and snapshots.
class WorldMirror {
public:
    enum class Outcome : std::uint8_t {
        Applied,
        Skipped,  ///< Older than the newest, or ahead of its keyframe.
        Mismatch, ///< It does not give the server's world. It is not acknowledged, so it does no harm.
    };

    /// Both throw MalformedPacket.
    explicit WorldMirror(const MatchStart& start);
    void apply(const Keyframe& keyframe);

    Outcome apply(const SnapshotPacket& snapshot);

    const Match& match() const { return match_; }
    /// Null until the first keyframe.
    const World* world() const { return newest_; }
    Frame frame() const { return newestFrame_; }

private:
    Match match_;
    World keyframe_;
    Frame keyframeAt_ = noFrame;
    WorldHistory history_;
    const World* newest_{};
    Frame newestFrame_ = noFrame;
};

} // namespace redoubt
