#pragma once

#include "protocol/bytes.hpp"
#include "protocol/frame.hpp"
#include "protocol/wire/limits.hpp"
#include "shared/input.hpp"

#include <array>
#include <optional>

// What travels on the unsequenced channel: at most one packet a tick each way, with nothing secret in it.

namespace redoubt {

/// One tick's inputs of the players at one machine.
using Inputs = std::array<Input, maxPlayersPerConnection>;

inline constexpr int maxRepeatedInputs = 32;

struct InputPacket {
    std::optional<ShortFrame> acknowledged; ///< The newest world that the client holds.
    ShortFrame newest;                      ///< The frame of the last of `inputs`.
    int count{};                            ///< 0 from a spectator.
    std::array<Inputs, maxRepeatedInputs> inputs{};
};

inline constexpr int maxBaselineAge = 1000;

/// How a client's inputs are arriving.
struct InputReceipt {
    static constexpr int furthest = 127;

    int lead{};  ///< The newest input's frame, less the snapshot's.
    int slack{}; ///< How many ticks early that input came. Below 0: late.
};

struct SnapshotPacket {
    ShortFrame frame;
    int baselineAge{};
    std::uint16_t checksum{};
    std::optional<InputReceipt> receipt; ///< Empty until there has been an input.
    ByteView delta;
};

/// Both replace what `bytes` held.
void encodePacket(const InputPacket& packet, Bytes& bytes);
void encodePacket(const SnapshotPacket& packet, Bytes& bytes);

/// Both throw MalformedPacket.
InputPacket decodeInputPacket(ByteView bytes);
/// The result's delta points into `bytes`.
SnapshotPacket decodeSnapshotPacket(ByteView bytes);

} // namespace redoubt
