#pragma once

#include "platform/time.hpp"
#include "protocol/net/address.hpp"
#include "protocol/wire/datagrams.hpp"

#include <memory>
#include <vector>

namespace redoubt {

/// Every server on a host listens here for broadcasts, and answers from its own game port.
inline constexpr std::uint16_t discoveryPort = 7349;

struct FoundServer {
    Address address; ///< The one that answered, which is the one to join.
    ServerSummary summary;
    Duration ping{};
    Instant seenAt;
};

/// Asks servers for their summaries. It sends only when told to, and never blocks.
class ServerFinder {
public:
    /// Throws NetworkError.
    ServerFinder();
    ServerFinder(const ServerFinder&) = delete;
    ServerFinder& operator=(const ServerFinder&) = delete;
    ~ServerFinder();

    /// Broadcasts on every interface. Once a second keeps a list current.
    void askLan(Instant now);
    void ask(Address server, Instant now);

    /// Takes in the answers. Each server stands once, in order of discovery, until it is silent for 4 s.
    const std::vector<FoundServer>& poll(Instant now);

    /// The descriptor to wait on.
    int socket() const;

private:
    class Search;
    std::unique_ptr<Search> search_;
};

} // namespace redoubt
