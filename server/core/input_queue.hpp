#pragma once

#include "protocol/wire/tick_packets.hpp"

namespace redoubt {

/// Gives exactly one input a frame for each of a connection's players, whatever and however much it sends.
class InputQueue {
public:
    /// `next` is the frame that the server will simulate next. Returns on how many frames that have already
    /// been simulated the player wanted something else.
    int accept(const InputPacket& packet, Frame next);

    /// Call once for each frame, in order.
    Inputs take(Frame frame);

    std::optional<InputReceipt> receipt(Frame frame) const;

private:
    Inputs& at(Frame frame) { return ring_[static_cast<std::size_t>(frame) % ring_.size()]; }

    std::array<Inputs, 2 * frameWindow> ring_{}; ///< What was applied before now, and what waits after.
    Inputs held_{};                              ///< The newest known, repeated while nothing follows it.
    std::array<bool, maxPlayersPerConnection> shotOwed_{};
    Frame newest_ = noFrame;
    Frame heldUntil_ = noFrame;
    int slack_{};
};

} // namespace redoubt
