#include "protocol/replay/encoder.hpp"

#include "platform/release.hpp"
#include "shared/level/format.hpp"

#include <utility>

namespace redoubt::replay {
namespace {

bool isMarked(const Event& event) {
    return event.kind == EventKind::TankDestroyed || event.kind == EventKind::FlagCaptured ||
           event.kind == EventKind::BaseDestroyed;
}

} // namespace

Encoder::Encoder(const Match& match, bool fromServer, std::uint64_t recordedAt)
    : match_(match), fromServer_(fromServer),
      opening_(encodeOpening({std::string{release()}, recordedAt, fromServer, rulesVersion, match.rules,
                              fromServer ? formatLevel(match.level) : std::string{}})) {}

std::vector<Chunk> Encoder::add(const TickRecord& record) {
    const World& world = record.world;
    if (world_ && world.tick <= world_->tick) return {};

    std::vector<Chunk> complete;
    if (world.tick - first_ >= ticksPerChunk) complete = completeChunks();
    if (frames_.empty()) first_ = world.tick;

    // Whoever joins late has not seen what happened before.
    if (!world_) world_ = world.tick <= ticksPerSecond ? startWorld(match_) : world;
    events_.clear();
    appendEvents(*world_, world, match_, events_);
    *world_ = world;

    Scene scene = sceneOf(world, match_, record.names);
    putFrame(frames_, scene_, scene, events_);
    scene_ = std::move(scene);
    for (const Event& event : events_) {
        if (isMarked(event)) putMark(marks_, event);
    }
    if (fromServer_) {
        ReplayStep step{{record.inputs.begin(), record.inputs.end()},
                        {record.changes.begin(), record.changes.end()},
                        static_cast<std::uint32_t>(hashOf(world))};
        putStep(steps_, step_, step);
        step_ = std::move(step);
    }
    return complete;
}

std::vector<Chunk> Encoder::completeChunks() {
    std::vector<Chunk> chunks;
    if (frames_.empty()) return chunks;

    const auto handOut = [&](ChunkKind kind, std::string& bytes) {
        if (!bytes.empty()) chunks.push_back({kind, first_, scene_.tick, std::exchange(bytes, {})});
    };
    handOut(ChunkKind::Opening, opening_);
    handOut(ChunkKind::Frames, frames_);
    handOut(ChunkKind::Marks, marks_);
    handOut(ChunkKind::Steps, steps_);
    scene_ = {};
    step_ = {};
    return chunks;
}

std::vector<Chunk> Encoder::finish() {
    std::vector<Chunk> chunks = completeChunks();
    if (world_) chunks.push_back({.kind = ChunkKind::Closing});
    return chunks;
}

} // namespace redoubt::replay
