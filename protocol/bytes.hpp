#pragma once

#include <cstdint>
#include <span>
#include <stdexcept>
#include <vector>

namespace redoubt {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

/// What arrived is not what the protocol allows. It costs its sender the connection, and nobody else
/// anything.
struct MalformedPacket : std::runtime_error {
    using std::runtime_error::runtime_error;
};

} // namespace redoubt
