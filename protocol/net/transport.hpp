#pragma once

#include "platform/time.hpp"
#include "protocol/bytes.hpp"
#include "protocol/net/address.hpp"

#include <cstdint>
#include <stdexcept>

namespace redoubt {

/// Names one connection of a transport. An id that has ended is harmless to use.
using PeerId = std::uint32_t;

enum class Channel : std::uint8_t { Reliable, Unsequenced };

enum class LinkEnd : std::uint8_t {
    Lost,       ///< The other side left, or stopped answering.
    Misbehaved, ///< It sent what no program of ours sends, or too much, or it reads too little.
};

/// Its message names the address and the cause.
struct NetworkError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

class TransportListener {
public:
    virtual ~TransportListener() = default;

    /// Asked before a connection costs anything.
    virtual bool admits(Address /*from*/, std::uint32_t /*cookie*/) { return false; }
    virtual void connected(PeerId peer, Address address) = 0;
    virtual void received(PeerId peer, Channel channel, ByteView packet) = 0;
    /// Not called for a connection that this side ended.
    virtual void disconnected(PeerId peer, LinkEnd end) = 0;
    /// A datagram outside any connection.
    virtual void receivedDatagram(Address from, ByteView datagram) = 0;
};

/// Since the transport was made. Bytes are those on the wire, with IP and UDP headers.
struct Traffic {
    std::uint64_t datagramsSent{};
    std::uint64_t datagramsReceived{};
    std::uint64_t bytesSent{};
    std::uint64_t bytesReceived{};
    std::uint64_t datagramsRejected{}; ///< By our own guards.

    Traffic operator+(const Traffic& other) const {
        return {datagramsSent + other.datagramsSent, datagramsReceived + other.datagramsReceived,
                bytesSent + other.bytesSent, bytesReceived + other.bytesReceived,
                datagramsRejected + other.datagramsRejected};
    }
};

/// One socket. Server and client logic see the network only through this, so tests can replace it.
class Transport {
public:
    virtual ~Transport() = default;

    /// Hands over all that has arrived. Never blocks.
    virtual void poll(Instant now, TransportListener& listener) = 0;
    /// Sends what send() has queued.
    virtual void flush(Instant now) = 0;

    virtual void connect(Address server, std::uint32_t cookie) = 0;
    virtual void send(PeerId peer, Channel channel, ByteView packet) = 0;
    virtual void sendDatagram(Address to, ByteView datagram) = 0;
    /// Ends a connection after a short attempt to deliver what is queued.
    virtual void disconnect(PeerId peer) = 0;

    virtual Traffic traffic() const = 0;
    /// The descriptor to wait on, or -1.
    virtual int socket() const { return -1; }
};

} // namespace redoubt
