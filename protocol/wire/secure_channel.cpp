#include "protocol/wire/secure_channel.hpp"

#include "protocol/secrets.hpp"

#include <sodium.h>

#include <cstring>

namespace redoubt {
namespace {

/// The channel keeps packets in order, so both sides count them instead of sending a nonce.
auto nonceFor(std::uint64_t count) {
    std::array<std::uint8_t, crypto_secretbox_NONCEBYTES> nonce{};
    std::memcpy(nonce.data(), &count, sizeof count);
    return nonce;
}

} // namespace

SecureChannel::SecureChannel(Side side) : side_(side) {
    fillRandomly(secretKey_);
    crypto_scalarmult_base(publicKey_.data(), secretKey_.data());
}

void SecureChannel::establish(ByteView theirPublicKey) {
    const auto derive = side_ == Side::Client ? crypto_kx_client_session_keys : crypto_kx_server_session_keys;
    if (theirPublicKey.size() != crypto_kx_PUBLICKEYBYTES ||
        derive(receiveKey_.data(), sendKey_.data(), publicKey_.data(), secretKey_.data(),
               theirPublicKey.data()) != 0) {
        throw MalformedPacket{"bad public key"};
    }
    sodium_memzero(secretKey_.data(), secretKey_.size());
    established_ = true;
}

Bytes SecureChannel::seal(ByteView message) {
    Bytes packet(message.size() + crypto_secretbox_MACBYTES);
    crypto_secretbox_easy(packet.data(), message.data(), message.size(), nonceFor(sent_++).data(),
                          sendKey_.data());
    return packet;
}

Bytes SecureChannel::open(ByteView packet) {
    if (packet.size() <= crypto_secretbox_MACBYTES) throw MalformedPacket{"a sealed packet is too short"};
    Bytes message(packet.size() - crypto_secretbox_MACBYTES);
    if (crypto_secretbox_open_easy(message.data(), packet.data(), packet.size(), nonceFor(received_++).data(),
                                   receiveKey_.data()) != 0) {
        throw MalformedPacket{"a sealed packet does not open"};
    }
    return message;
}

PasswordProof SecureChannel::proofOf(std::string_view password) const {
    const Key& towardServer = side_ == Side::Client ? sendKey_ : receiveKey_;
    PasswordProof proof{};
    crypto_generichash(proof.data(), proof.size(), reinterpret_cast<const std::uint8_t*>(password.data()),
                       password.size(), towardServer.data(), towardServer.size());
    return proof;
}

bool SecureChannel::proves(const PasswordProof& proof, std::string_view password) const {
    return sameSecret(proof, proofOf(password));
}

} // namespace redoubt
