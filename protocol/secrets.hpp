#pragma once

#include "protocol/bytes.hpp"

#include <array>
#include <cstdint>
#include <span>

namespace redoubt {

/// From the system's secure source.
void fillRandomly(std::span<std::uint8_t> bytes);
std::uint64_t randomNumber();

/// Takes the same time wherever they differ.
bool sameSecret(ByteView one, ByteView other);

/// A hash that nobody can work out without its random key.
class KeyedHash {
public:
    KeyedHash() { fillRandomly(key_); }

    std::uint64_t operator()(std::uint64_t first, std::uint64_t second = 0) const;

private:
    std::array<std::uint8_t, 16> key_{};
};

} // namespace redoubt
