#include "protocol/net/address.hpp"

#include "protocol/net/enet_support.hpp"
#include "shared/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <stdexcept>

namespace redoubt {
namespace {

constexpr int maxHostName = 253;

std::uint16_t parsePort(std::string_view text) {
    std::uint16_t port{};
    const char* last = std::to_address(text.end());
    const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, port);
    if (error != std::errc{} || end != last || port == 0) {
        throw std::invalid_argument{fmt::format("the port \"{}\" is not a number from 1 to 65535", text)};
    }
    return port;
}

} // namespace

std::string hostToString(std::uint32_t host) {
    return fmt::format("{}.{}.{}.{}", host >> 24U, host >> 16U & 255U, host >> 8U & 255U, host & 255U);
}

std::string toString(Address address) {
    return fmt::format("{}:{}", hostToString(address.host), address.port);
}

std::optional<std::uint32_t> parseHost(const std::string& text) {
    ENetAddress address{};
    if (enet_address_set_host_ip(&address, text.c_str()) != 0) return std::nullopt;
    return fromEnet(address).host;
}

Endpoint parseEndpoint(std::string_view text) {
    const std::string typed = visibleText(text, maxHostName);
    if (std::ranges::count(typed, ':') > 1) {
        throw std::invalid_argument{
            fmt::format("\"{}\" is not HOST or HOST:PORT (IPv6 is not supported)", typed)};
    }
    const std::size_t colon = typed.find(':');
    Endpoint endpoint{typed.substr(0, colon)};
    if (endpoint.host.empty())
        throw std::invalid_argument{"the address has no host: write HOST or HOST:PORT"};
    if (colon != std::string::npos) endpoint.port = parsePort(std::string_view{typed}.substr(colon + 1));
    return endpoint;
}

std::optional<Address> resolve(const Endpoint& endpoint) {
    ENetAddress address{.port = endpoint.port};
    if (enet_address_set_host(&address, endpoint.host.c_str()) != 0) return std::nullopt;
    return fromEnet(address);
}

} // namespace redoubt
