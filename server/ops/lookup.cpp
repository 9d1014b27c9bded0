#include "server/ops/lookup.hpp"

#include "platform/waiter.hpp"
#include "protocol/net/transport.hpp"
#include "server/ops/spelling.hpp"

#include <algorithm>
#include <array>

namespace redoubt {
namespace {

constexpr std::chrono::milliseconds repeatAfter{350};
constexpr int queryAttempts = 8;
constexpr int discoveryAttempts = 3;

/// Takes in answers until it is time to ask again, or there are `enough`.
std::vector<FoundServer> collect(ServerFinder& finder, std::size_t enough) {
    const Waiter waiter;
    const Instant deadline = Clock::now() + repeatAfter;
    for (;;) {
        waiter.wait(deadline, std::array{finder.socket()});
        const Instant now = Clock::now();
        const auto& found = finder.poll(now);
        if (found.size() >= enough || now >= deadline) return found;
    }
}

} // namespace

FoundServer queryServer(const Endpoint& endpoint) {
    const auto address = resolve(endpoint);
    if (!address) throw NetworkError{"cannot find the host " + inQuotes(endpoint.host)};

    ServerFinder finder;
    for (int attempt = 0; attempt < queryAttempts; ++attempt) {
        finder.ask(*address, Clock::now());
        if (const auto found = collect(finder, 1); !found.empty()) return found.front();
    }
    throw NetworkError{"no answer from " + toString(*address) +
                       "; is a server running there, and that UDP port open?"};
}

std::vector<FoundServer> discoverServers() {
    ServerFinder finder;
    std::vector<FoundServer> found;
    for (int attempt = 0; attempt < discoveryAttempts; ++attempt) {
        finder.askLan(Clock::now());
        found = collect(finder, found.max_size());
    }
    std::ranges::sort(found, {}, &FoundServer::address);
    return found;
}

} // namespace redoubt
