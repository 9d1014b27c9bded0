#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace redoubt {

inline constexpr std::uint16_t defaultPort = 7350;

/// IPv4, in the machine's byte order.
struct Address {
    static constexpr std::uint32_t anyHost = 0;
    static constexpr std::uint32_t loopbackHost = 0x7f000001;

    std::uint32_t host{};
    std::uint16_t port{};

    constexpr bool isLoopback() const { return host >> 24U == 127; }
    auto operator<=>(const Address&) const = default;
};

std::string hostToString(std::uint32_t host);
std::string toString(Address address);

/// Takes dotted numbers only, and never blocks.
std::optional<std::uint32_t> parseHost(const std::string& text);

/// HOST[:PORT], as somebody typed it.
struct Endpoint {
    std::string host;
    std::uint16_t port = defaultPort;

    bool operator==(const Endpoint&) const = default;
};

/// Throws std::invalid_argument, whose message says what is wrong.
Endpoint parseEndpoint(std::string_view text);

/// Blocks while a name is looked up. Empty if it is unknown.
std::optional<Address> resolve(const Endpoint& endpoint);

} // namespace redoubt
