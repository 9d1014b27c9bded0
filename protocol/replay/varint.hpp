#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

// The replay format's numbers and texts. Nothing here is shared with the wire, which is free to change.

namespace redoubt::replay {

/// Bytes that no recorder wrote.
struct Unsound : std::runtime_error {
    Unsound() : std::runtime_error{"unsound replay data"} {}
};

/// Seven bits a byte, the lowest first.
inline void putNumber(std::string& out, std::uint64_t value) {
    for (; value >= 0x80; value >>= 7U) out.push_back(static_cast<char>(value | 0x80U));
    out.push_back(static_cast<char>(value));
}

/// 0, -1, 1, -2 and so on become 0, 1, 2, 3.
inline void putSigned(std::string& out, std::int64_t value) {
    putNumber(out, value < 0 ? -2 * value - 1 : 2 * value);
}

/// Four bytes, the lowest first.
inline void putWord(std::string& out, std::uint32_t value) {
    for (unsigned shift = 0; shift < 32; shift += 8) out.push_back(static_cast<char>(value >> shift));
}

inline void putText(std::string& out, std::string_view text) {
    putNumber(out, text.size());
    out += text;
}

/// Throws Unsound at the end of its bytes, and for a value out of its range.
class Source {
public:
    Source() = default;
    explicit Source(std::string_view bytes) : rest_(bytes) {}

    bool empty() const { return rest_.empty(); }

    std::string_view take(std::size_t count) {
        if (count > rest_.size()) throw Unsound{};
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return taken;
    }

    std::uint8_t byte() { return static_cast<std::uint8_t>(take(1).front()); }

    std::uint64_t number() {
        std::uint64_t value = 0;
        for (unsigned shift = 0; shift < 64; shift += 7) {
            const std::uint64_t part = byte();
            value |= (part & 0x7fU) << shift;
            if (part < 0x80) return value;
        }
        throw Unsound{};
    }

    std::size_t upTo(std::size_t most) {
        const std::uint64_t value = number();
        if (value > most) throw Unsound{};
        return value;
    }

    /// Reads a difference and adds it to `from`.
    int changed(int from, int least, int most) {
        const auto folded = static_cast<std::int64_t>(upTo(0xffffffffU));
        const std::int64_t value = from + (folded % 2 == 0 ? folded / 2 : -(folded + 1) / 2);
        if (value < least || value > most) throw Unsound{};
        return static_cast<int>(value);
    }

    std::uint32_t word() {
        std::uint32_t value = 0;
        for (unsigned shift = 0; shift < 32; shift += 8) value |= static_cast<std::uint32_t>(byte()) << shift;
        return value;
    }

    std::string_view text(std::size_t mostBytes) { return take(upTo(mostBytes)); }

private:
    std::string_view rest_;
};

} // namespace redoubt::replay
