#pragma once

#include "protocol/bytes.hpp"

#include <cstdint>

namespace redoubt {

/// ENet allocates for fragments and empty packets outside its own limits, and gives a slot to any CONNECT.
/// So each datagram's commands are read here before ENet sees them.
struct Inspection {
    enum class Kind : std::uint8_t {
        Ours,      ///< Outside any connection: see datagrams.hpp.
        Connect,   ///< With `cookie`.
        Traffic,   ///< For `peer`, and of the kind that our programs send.
        Forbidden, ///< For `peer`, and not of that kind.
        Noise,
    };

    Kind kind = Kind::Noise;
    std::uint16_t peer{};
    std::uint32_t cookie{};
};

/// A client's packets always fit one datagram; a server's may come in a bounded number of fragments.
Inspection inspectFromClient(ByteView datagram);
Inspection inspectFromServer(ByteView datagram);

} // namespace redoubt
