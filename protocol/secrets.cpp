#include "protocol/secrets.hpp"

#include <sodium.h>

#include <bit>

namespace redoubt {

void fillRandomly(std::span<std::uint8_t> bytes) {
    static const bool ready = sodium_init() >= 0;
    if (!ready) throw std::runtime_error{"libsodium cannot start"};
    randombytes_buf(bytes.data(), bytes.size());
}

std::uint64_t randomNumber() {
    std::array<std::uint8_t, sizeof(std::uint64_t)> bytes{};
    fillRandomly(bytes);
    return std::bit_cast<std::uint64_t>(bytes);
}

bool sameSecret(ByteView one, ByteView other) {
    return one.size() == other.size() && sodium_memcmp(one.data(), other.data(), one.size()) == 0;
}

std::uint64_t KeyedHash::operator()(std::uint64_t first, std::uint64_t second) const {
    const auto input = std::bit_cast<std::array<std::uint8_t, 16>>(std::array{first, second});
    std::array<std::uint8_t, crypto_shorthash_BYTES> hash{};
    crypto_shorthash(hash.data(), input.data(), input.size(), key_.data());
    return std::bit_cast<std::uint64_t>(hash);
}

} // namespace redoubt
