#pragma once

#include "protocol/replay/varint.hpp"
#include "shared/events.hpp"
#include "shared/scene.hpp"
#include "shared/sim/step.hpp"

#include <span>
#include <vector>

// What the chunks of a replay hold. Every reader here throws Unsound.

namespace redoubt {

/// What never changes in a recording.
struct ReplayOpening {
    std::string release;
    std::uint64_t recordedAt{}; ///< Seconds since 1970, UTC.
    bool fromServer{};          ///< Only then does it have inputs, and the three below.
    int rulesVersion{};
    Rules rules;
    std::string levelText;

    bool operator==(const ReplayOpening&) const = default;
};

struct ReplayFrame {
    Scene scene;
    std::vector<Event> events; ///< Since the frame before.

    bool operator==(const ReplayFrame&) const = default;
};

/// What step() was given for one tick, and what came of it.
struct ReplayStep {
    std::vector<Input> inputs;
    std::vector<SeatChange> changes;
    std::uint32_t hash{}; ///< The low half of the world's.
};

namespace replay {

std::string encodeOpening(const ReplayOpening& opening);
ReplayOpening decodeOpening(std::string_view bytes);

/// A chunk's first frame follows an empty scene at tick 0.
void putFrame(std::string& out, const Scene& before, const Scene& scene, std::span<const Event> events);
void applyFrame(Source& in, ReplayFrame& frame);

/// The tick of the frame that `in` is about to give, after one at `before`.
Tick tickAhead(Source in, Tick before);

/// An event alone, for the timeline.
void putMark(std::string& out, const Event& event);
Event readMark(Source& in);

/// A chunk's first step follows neutral inputs.
void putStep(std::string& out, const ReplayStep& before, const ReplayStep& step);
void applyStep(Source& in, ReplayStep& step);

} // namespace replay
} // namespace redoubt
