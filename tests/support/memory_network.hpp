#pragma once

#include "protocol/net/transport.hpp"

#include <map>
#include <memory>
#include <set>

namespace redoubt {

/// A perfect network in memory, on which any address exists. withFaults() makes a link of it bad.
/// It must outlive its transports.
class MemoryNetwork {
public:
    /// Port 0: a fresh one.
    std::unique_ptr<Transport> open(Address address);

    /// While a host is cut off, its reliable packets wait and all others are lost. Connections time out.
    void setCutOff(std::uint32_t host, bool cutOff);

private:
    class Socket;

    std::map<Address, Socket*> sockets_;
    std::set<std::uint32_t> cutOff_;
    PeerId lastPeer_{};
    std::uint16_t lastPort_{};
};

} // namespace redoubt
