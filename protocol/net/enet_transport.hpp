#pragma once

#include "protocol/net/transport.hpp"

#include <memory>

namespace redoubt {

class ServerTransport : public Transport {
public:
    /// With the port that the system chose, if 0 was asked for.
    virtual Address address() const = 0;
    /// True while any connection exists, is being made or is being ended, which needs polling.
    virtual bool busy() const = 0;
};

/// The most that ENet can hold, less room to turn others away politely.
inline constexpr int maxConnections = 3500;

/// Throws NetworkError, for instance if the port is taken.
std::unique_ptr<ServerTransport> listenOn(Address address, int connections, int socketBufferBytes);

/// A socket on a port of its own, for one connection. Throws NetworkError.
std::unique_ptr<Transport> openClientTransport();

} // namespace redoubt
