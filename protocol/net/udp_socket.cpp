#include "protocol/net/udp_socket.hpp"

#include "protocol/net/enet_support.hpp"
#include "protocol/net/transport.hpp"

#include <fmt/core.h>

#include <array>
#include <cerrno>
#include <system_error>

namespace redoubt {

UdpSocket::UdpSocket(Address address, PortUse use) : socket_(enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM)) {
    if (socket_ == ENET_SOCKET_NULL) throwCannotOpen(address);
    enet_socket_set_option(socket_, ENET_SOCKOPT_NONBLOCK, 1);
    enet_socket_set_option(socket_, ENET_SOCKOPT_BROADCAST, 1);
    enet_socket_set_option(socket_, ENET_SOCKOPT_REUSEADDR, use == PortUse::Shared ? 1 : 0);
    const ENetAddress local = toEnet(address);
    if (enet_socket_bind(socket_, &local) != 0) {
        enet_socket_destroy(socket_);
        throwCannotOpen(address);
    }
}

UdpSocket::~UdpSocket() {
    enet_socket_destroy(socket_);
}

void UdpSocket::send(Address to, ByteView bytes) const {
    sendFrom(socket_, to, bytes);
}

std::optional<UdpSocket::Received> UdpSocket::receive() const {
    std::array<std::uint8_t, ENET_PROTOCOL_MAXIMUM_MTU> storage;
    ENetBuffer buffer{storage.data(), storage.size()};
    ENetAddress from{};
    // An empty or oversized datagram looks like none at all, except in errno.
    constexpr int mostSkipped = 256;
    for (int skipped = 0; skipped < mostSkipped; ++skipped) {
        errno = 0;
        const int size = enet_socket_receive(socket_, &from, &buffer, 1);
        if (size > 0) return Received{fromEnet(from), {storage.begin(), storage.begin() + size}};
        if (errno == EAGAIN) break;
    }
    return std::nullopt;
}

Address UdpSocket::address() const {
    ENetAddress address{};
    enet_socket_get_address(socket_, &address);
    return fromEnet(address);
}

void sendFrom(int socket, Address to, ByteView bytes) {
    const ENetAddress address = toEnet(to);
    const ENetBuffer buffer{const_cast<std::uint8_t*>(bytes.data()), bytes.size()};
    enet_socket_send(socket, &address, &buffer, 1);
}

void throwCannotOpen(Address address) {
    const int cause = errno;
    std::string reason = std::generic_category().message(cause);
    if (cause == EADDRINUSE) reason = "the port is already in use by another program";
    if (cause == EADDRNOTAVAIL) reason = "this machine has no such address";
    throw NetworkError{address.port == 0 && address.host == Address::anyHost
                           ? fmt::format("cannot open a UDP socket: {}", reason)
                           : fmt::format("cannot listen on UDP {}: {}", toString(address), reason)};
}

} // namespace redoubt
