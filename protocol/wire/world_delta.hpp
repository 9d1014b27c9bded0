#pragma once

#include "protocol/bytes.hpp"
#include "shared/world.hpp"

namespace redoubt {

/// Replaces `delta` with what tells `world` from `baseline`, an earlier world of the same match, once all
/// that was moving in the baseline has been moved on.
void encodeDelta(const World& baseline, const World& world, Bytes& delta);

/// `world` must be a copy of `baseline`; it becomes the world at `tick`. Throws MalformedPacket.
void applyDelta(const World& baseline, Tick tick, ByteView delta, World& world);

/// Lets a client check that it decoded the very world that the server has.
std::uint16_t checksumOf(const World& world);

} // namespace redoubt
