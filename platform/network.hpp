#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace redoubt {

/// Addresses are IPv4, in the machine's byte order.
struct NetworkInterface {
    std::string name;
    std::uint32_t address{};
    std::uint32_t broadcast{};
    bool loopback{};
};

/// Every address of every interface that is up.
std::vector<NetworkInterface> networkInterfaces();

struct ReceiveBuffer {
    std::uint32_t bytes{};   ///< What the system granted, which may be less than was asked.
    std::uint32_t dropped{}; ///< Datagrams that found it full.
};

ReceiveBuffer receiveBufferOf(int socket);

} // namespace redoubt
