#pragma once

#include "protocol/net/discovery.hpp"

namespace redoubt {

/// Throws NetworkError if the name is unknown or nothing answers within a few seconds.
FoundServer queryServer(const Endpoint& endpoint);

/// Asks the LAN for about a second. Sorted by address.
std::vector<FoundServer> discoverServers();

} // namespace redoubt
