#pragma once

#include "protocol/net/transport.hpp"
#include "protocol/wire/datagrams.hpp"
#include "protocol/wire/messages.hpp"
#include "protocol/wire/secure_channel.hpp"
#include "protocol/wire/tick_packets.hpp"

#include <memory>

namespace redoubt {

/// One end of a connection, which does the cookie and the keys by itself and after that only what it is told.
/// As a client it stands in for a faulty game; as a server, for a broken server.
class ManualPeer : private TransportListener {
public:
    /// A client, which connects to `server`.
    ManualPeer(std::unique_ptr<Transport> socket, Address server);
    /// A server for one client, which says that it has `version`.
    explicit ManualPeer(std::unique_ptr<Transport> socket, Version version = Version::ours());

    void update(Instant now);

    bool hasKeys() const { return secure_.established(); }
    void sendSealed(ByteView message) { sendRaw(Channel::Reliable, secure_.seal(message)); }
    void send(const ClientMessage& message) { sendSealed(encodeMessage(message)); }
    void send(const ServerMessage& message) { sendSealed(encodeMessage(message)); }
    void send(const InputPacket& packet) const;
    void sendRaw(Channel channel, ByteView packet) const { transport->send(peer_, channel, packet); }

    /// The last message of a kind that came from the server.
    template <class Message>
    std::optional<Message> last() const {
        std::optional<Message> found;
        for (const Bytes& bytes : messages) {
            if (const auto message = decodeServerMessage(bytes); std::holds_alternative<Message>(message)) {
                found = std::get<Message>(message);
            }
        }
        return found;
    }

    std::unique_ptr<Transport> transport;
    std::vector<Bytes> messages; ///< Opened, but not decoded.
    Bytes lastUnsequenced;
    int unsequencedCount{};
    bool closed{};
    bool stopsAfterConnecting{}; ///< It never reads the server's answer, as a half-open connection.

private:
    bool admits(Address /*from*/, std::uint32_t /*cookie*/) override { return peer_ == 0; }
    void connected(PeerId peer, Address address) override;
    void received(PeerId peer, Channel channel, ByteView packet) override;
    void disconnected(PeerId /*peer*/, LinkEnd /*end*/) override { closed = true; }
    void receivedDatagram(Address from, ByteView bytes) override;

    SecureChannel secure_;
    Version version_;
    PeerId peer_{};
    bool hasCookie_{};
};

} // namespace redoubt
