#pragma once

#include "protocol/net/transport.hpp"
#include "shared/random.hpp"

#include <memory>
#include <optional>

namespace redoubt {

struct LinkFaults {
    Duration latency{};   ///< Added to the round trip, half each way.
    Duration jitter{};    ///< The round trip varies by up to this much either way, so packets change order.
    double lossPercent{}; ///< Each way.
    double duplicatePercent{}; ///< Each way.

    /// How long one packet takes one way. Empty if it is lost.
    std::optional<Duration> rollDelay(Dice& dice) const;
    bool rollDuplicate(Dice& dice) const;
};

/// Puts seeded faults between `inner` and its user, in both directions. A reliable packet that is lost
/// arrives a retransmission later, and holds up those behind it. Delays are as fine as the polling.
std::unique_ptr<Transport> withFaults(std::unique_ptr<Transport> inner, const LinkFaults& faults,
                                      std::uint64_t seed);

} // namespace redoubt
