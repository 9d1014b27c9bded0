#pragma once

#include "protocol/bytes.hpp"
#include "protocol/net/address.hpp"

#include <optional>

namespace redoubt {

enum class PortUse : std::uint8_t { Exclusive, Shared };

/// A plain socket that never blocks and may broadcast.
class UdpSocket {
public:
    struct Received {
        Address from;
        Bytes bytes;
    };

    /// Throws NetworkError.
    explicit UdpSocket(Address address, PortUse use = PortUse::Exclusive);
    UdpSocket(const UdpSocket&) = delete;
    UdpSocket& operator=(const UdpSocket&) = delete;
    ~UdpSocket();

    /// A datagram that cannot be sent is lost, like any other.
    void send(Address to, ByteView bytes) const;
    std::optional<Received> receive() const;

    Address address() const;
    int descriptor() const { return socket_; }

private:
    int socket_;
};

/// The same as UdpSocket::send(), through a socket that belongs to something else.
void sendFrom(int socket, Address to, ByteView bytes);

/// Says why `address` could not be opened, from errno.
[[noreturn]] void throwCannotOpen(Address address);

} // namespace redoubt
