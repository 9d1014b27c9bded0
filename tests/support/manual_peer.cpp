#include "tests/support/manual_peer.hpp"

namespace redoubt {

ManualPeer::ManualPeer(std::unique_ptr<Transport> socket, Address server)
    : transport(std::move(socket)), secure_(Side::Client) {
    transport->sendDatagram(server, encodeDatagram(CookieRequest{1, Version::ours()}));
}

ManualPeer::ManualPeer(std::unique_ptr<Transport> socket, Version version)
    : transport(std::move(socket)), secure_(Side::Server), version_(std::move(version)) {}

void ManualPeer::update(Instant now) {
    if (stopsAfterConnecting && hasCookie_) return;
    transport->poll(now, *this);
    transport->flush(now);
}

void ManualPeer::send(const InputPacket& packet) const {
    Bytes bytes;
    encodePacket(packet, bytes);
    sendRaw(Channel::Unsequenced, bytes);
}

void ManualPeer::connected(PeerId peer, Address /*address*/) {
    peer_ = peer;
    sendRaw(Channel::Reliable, secure_.publicKey());
}

void ManualPeer::received(PeerId /*peer*/, Channel channel, ByteView packet) {
    if (channel == Channel::Unsequenced) {
        lastUnsequenced.assign(packet.begin(), packet.end());
        ++unsequencedCount;
    } else if (hasKeys()) {
        messages.push_back(secure_.open(packet));
    } else {
        secure_.establish(packet);
    }
}

void ManualPeer::receivedDatagram(Address from, ByteView bytes) {
    const auto datagram = decodeDatagram(bytes);
    if (!datagram) return;
    if (const auto* reply = std::get_if<CookieReply>(&*datagram)) {
        hasCookie_ = true;
        transport->connect(from, reply->cookie);
    } else if (const auto* request = std::get_if<CookieRequest>(&*datagram)) {
        transport->sendDatagram(
            from, encodeDatagram(version_ == request->client
                                     ? Datagram{CookieReply{request->nonce}}
                                     : VersionRefusal{request->nonce, request->client, version_}));
    }
}

} // namespace redoubt
