#include "server/core/connection.hpp"

namespace redoubt {

std::optional<ClientMessage> Connection::read(ByteView reliablePacket) {
    if (secure_) return decodeClientMessage(secure_->open(reliablePacket));

    SecureChannel secure{Side::Server};
    secure.establish(reliablePacket);
    transport_.send(peer_, Channel::Reliable, secure.publicKey());
    secure_ = secure;
    return std::nullopt;
}

bool Connection::proves(const PasswordProof& proof, std::string_view password) const {
    return secure_ && secure_->proves(proof, password);
}

void Connection::sendEncoded(ByteView message) {
    if (secure_) transport_.send(peer_, Channel::Reliable, secure_->seal(message));
}

} // namespace redoubt
