#pragma once

#include "protocol/net/transport.hpp"
#include "protocol/wire/messages.hpp"
#include "protocol/wire/secure_channel.hpp"

#include <optional>

namespace redoubt {

struct Player;

/// One client's link, from the moment that its cookie was accepted.
class Connection {
public:
    Connection(Transport& transport, PeerId peer, Address address, Instant openedAt)
        : transport_(transport), peer_(peer), address_(address), openedAt_(openedAt) {}

    /// Empty for the packet that carried the client's key. Throws MalformedPacket.
    std::optional<ClientMessage> read(ByteView reliablePacket);
    bool proves(const PasswordProof& proof, std::string_view password) const;

    /// Does nothing until keys have been exchanged.
    void send(const ServerMessage& message) { sendEncoded(encodeMessage(message)); }
    void sendEncoded(ByteView message);
    void sendUnsequenced(ByteView packet) { transport_.send(peer_, Channel::Unsequenced, packet); }

    PeerId peer() const { return peer_; }
    Address address() const { return address_; }
    Instant openedAt() const { return openedAt_; }

    Player* player{}; ///< Null until it has logged in.

private:
    Transport& transport_;
    PeerId peer_;
    Address address_;
    Instant openedAt_;
    std::optional<SecureChannel> secure_;
};

} // namespace redoubt
