#include "client/core/world_mirror.hpp"

#include "protocol/wire/packed_level.hpp"
#include "protocol/wire/world_delta.hpp"

#include <algorithm>

namespace redoubt {
namespace {

bool rebuilds(const World& baseline, const SnapshotPacket& snapshot, World& world) {
    try {
        applyDelta(baseline, baseline.tick + snapshot.baselineAge, snapshot.delta, world);
        return checksumOf(world) == snapshot.checksum;
    } catch (const MalformedPacket&) {
        return false;
    }
}

} // namespace

WorldMirror::WorldMirror(const MatchStart& start) : match_(unpackLevel(start.packedLevel), start.rules) {}

void WorldMirror::apply(const Keyframe& keyframe) {
    const World start = startWorld(match_);
    World world = start;
    applyDelta(start, keyframe.tick, keyframe.delta, world);
    if (checksumOf(world) != keyframe.checksum) throw MalformedPacket{"a keyframe fails its checksum"};
    if (newest_ != nullptr && (keyframe.tick <= newest_->tick || keyframe.frame <= newestFrame_)) {
        throw MalformedPacket{"a keyframe goes back in time"};
    }

    history_.clear();
    keyframe_ = std::move(world);
    newest_ = &keyframe_;
    keyframeAt_ = newestFrame_ = keyframe.frame;
}

WorldMirror::Outcome WorldMirror::apply(const SnapshotPacket& snapshot) {
    const Frame frame = snapshot.frame.near(newestFrame_);
    if (newest_ == nullptr || frame <= newestFrame_) return Outcome::Skipped;
    const Frame baselineFrame = frame - snapshot.baselineAge;
    const World* baseline = baselineFrame == keyframeAt_ ? &keyframe_ : history_.find(baselineFrame);
    if (baseline == nullptr) return Outcome::Skipped;

    World& world = history_.add(frame, *baseline);
    if (!rebuilds(*baseline, snapshot, world)) {
        history_.dropNewest();
        return Outcome::Mismatch;
    }
    newest_ = &world;
    newestFrame_ = frame;
    // The server never goes back to an earlier baseline.
    history_.forgetBefore(std::max(baselineFrame, frame - frameWindow));
    return Outcome::Applied;
}

} // namespace redoubt
