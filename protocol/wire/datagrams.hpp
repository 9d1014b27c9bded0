#pragma once

#include "protocol/bytes.hpp"
#include "protocol/wire/limits.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

// What travels outside a connection. These formats never change, so that any two releases can list each
// other and say why they cannot play together. Requests are padded: no reply is larger than its request.

namespace redoubt {

struct Version {
    int protocol{};
    std::string release;

    static Version ours();
    bool compatible() const { return protocol == protocolVersion; }
    bool operator==(const Version&) const = default;
};

struct CookieRequest {
    std::uint64_t nonce{};
    Version client;
};

struct CookieReply {
    std::uint64_t nonce{};
    std::uint32_t cookie{};
};

struct VersionRefusal {
    std::uint64_t nonce{};
    Version client;
    Version server;
};

struct ServerSummary {
    std::uint64_t instance{}; ///< Tells one server at two addresses from two servers.
    Version version;
    std::string name;
    std::string mode; ///< As text, because a later release may have others.
    int players{};
    int maxPlayers{};
    int rooms{};
    bool locked{};

    bool operator==(const ServerSummary&) const = default;
};

struct SummaryRequest {
    std::uint64_t nonce{};
};

struct SummaryReply {
    std::uint64_t nonce{};
    ServerSummary summary;
};

using Datagram = std::variant<CookieRequest, CookieReply, VersionRefusal, SummaryRequest, SummaryReply>;

Bytes encodeDatagram(const Datagram& datagram);

/// Empty for anything else: strangers may send what they like.
std::optional<Datagram> decodeDatagram(ByteView bytes);

/// Names both releases, says which is older and what to do.
std::string explainMismatch(const Version& client, const Version& server);

} // namespace redoubt
