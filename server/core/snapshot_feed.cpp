#include "server/core/snapshot_feed.hpp"

#include "protocol/wire/world_delta.hpp"

#include <algorithm>

namespace redoubt {
namespace {

/// A keyframe this old makes deltas large. It is replaced once it has arrived; until then nothing is sent.
constexpr Frame keyframeLife = 3 * ticksPerSecond;

} // namespace

void SnapshotFeed::publish(Frame frame, const World& world) {
    history_.forgetBefore(std::max(oldestNeeded_, frame - frameWindow));
    frame_ = frame;
    oldestNeeded_ = frame;
    world_ = &history_.add(frame, world);
    checksum_ = checksumOf(world);
    deltaCount_ = 0;
}

void SnapshotFeed::serve(Subscription& client, Connection& connection, std::optional<InputReceipt> receipt,
                         ServerCounters& counters) {
    Frame baselineFrame = client.acknowledged;
    const World* baseline = history_.find(baselineFrame);
    if (baseline != nullptr) {
        client.keyframe.reset();
    } else if (client.keyframe && frame_ - client.keyframeAt < keyframeLife) {
        baselineFrame = client.keyframeAt;
        baseline = &client.keyframe->world;
    } else if (!client.keyframe || client.acknowledged >= client.keyframeAt) {
        sendKeyframe(client, connection);
        ++counters.keyframes;
    }
    if (baseline == nullptr) return;

    oldestNeeded_ = std::min(oldestNeeded_, baselineFrame);
    encodePacket(SnapshotPacket{ShortFrame::of(frame_), static_cast<int>(frame_ - baselineFrame), checksum_,
                                receipt, deltaFrom(baselineFrame, *baseline)},
                 packet_);
    connection.sendUnsequenced(packet_);
    ++counters.snapshots;
    counters.snapshotBytes += packet_.size();
}

void SnapshotFeed::acknowledge(Subscription& client, ShortFrame frame) const {
    const Frame full = frame.near(frame_);
    // What precedes the client's keyframe belongs to another match or room.
    if (client.keyframeAt != noFrame && full >= client.keyframeAt && full <= frame_) {
        client.acknowledged = std::max(client.acknowledged, full);
    }
}

void SnapshotFeed::sendKeyframe(Subscription& client, Connection& connection) {
    client.keyframe = keyframe_.lock();
    if (!client.keyframe || client.keyframe->frame != frame_) {
        Keyframe keyframe{frame_, world_->tick, checksum_};
        encodeDelta(start_, *world_, keyframe.delta);
        client.keyframe =
            std::make_shared<const SentKeyframe>(SentKeyframe{frame_, *world_, encodeMessage(keyframe)});
        keyframe_ = client.keyframe;
    }
    client.keyframeAt = frame_;
    connection.sendEncoded(client.keyframe->message);
}

ByteView SnapshotFeed::deltaFrom(Frame frame, const World& baseline) {
    const auto encoded = std::span{deltas_}.first(deltaCount_);
    if (const auto known = std::ranges::find(encoded, frame, &Delta::baseline); known != encoded.end()) {
        return known->bytes;
    }
    if (deltaCount_ == deltas_.size()) deltas_.emplace_back();
    Delta& delta = deltas_[deltaCount_++];
    delta.baseline = frame;
    encodeDelta(baseline, *world_, delta.bytes);
    return delta.bytes;
}

} // namespace redoubt
