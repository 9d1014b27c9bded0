#pragma once

#include "protocol/bytes.hpp"
#include "protocol/wire/messages.hpp"

#include <array>
#include <cstdint>
#include <string_view>

namespace redoubt {

enum class Side : std::uint8_t { Client, Server };

/// Encrypts one connection's reliable packets with keys that exist for that connection only.
/// Each side's first packet is its public key, in the clear.
class SecureChannel {
public:
    explicit SecureChannel(Side side);

    ByteView publicKey() const { return publicKey_; }
    bool established() const { return established_; }
    /// Throws MalformedPacket.
    void establish(ByteView theirPublicKey);

    Bytes seal(ByteView message);
    /// Throws MalformedPacket for a packet that was changed, repeated or reordered.
    Bytes open(ByteView packet);

    /// Shows that one knows the password, and is worthless on any other connection.
    PasswordProof proofOf(std::string_view password) const;
    bool proves(const PasswordProof& proof, std::string_view password) const;

private:
    using Key = std::array<std::uint8_t, 32>;

    Side side_;
    bool established_{};
    Key publicKey_{};
    Key secretKey_{};
    Key receiveKey_{};
    Key sendKey_{};
    std::uint64_t received_{};
    std::uint64_t sent_{};
};

} // namespace redoubt
