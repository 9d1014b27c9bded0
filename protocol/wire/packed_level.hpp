#pragma once

#include "protocol/bytes.hpp"
#include "shared/level/level.hpp"

namespace redoubt {

/// The level's text, compressed: what arrives goes through the same parser, and the same limits, as a file.
Bytes packLevel(const Level& level);

/// Throws MalformedPacket.
Level unpackLevel(ByteView packed);

} // namespace redoubt
