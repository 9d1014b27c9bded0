#pragma once

#include "protocol/bytes.hpp"

#include <bit>
#include <cstdint>
#include <stdexcept>

// BitWriter and BitReader share one interface, so that a format is written once, for both directions.

namespace redoubt {

/// Appends bits to a byte vector, the lowest first.
class BitWriter {
public:
    static constexpr bool reads = false;

    explicit BitWriter(Bytes& bytes) : bytes_(bytes) {}

    /// `count` is at most 32.
    void bits(const std::uint64_t& value, int count) {
        pending_ |= (value & ((std::uint64_t{1} << count) - 1)) << pendingCount_;
        for (pendingCount_ += count; pendingCount_ >= 8; pendingCount_ -= 8) {
            bytes_.push_back(static_cast<std::uint8_t>(pending_));
            pending_ >>= 8U;
        }
    }

    /// Pads the last byte.
    void finish() {
        if (pendingCount_ > 0) bits(0, 8 - pendingCount_);
    }

    static void require(bool holds, const char* what) {
        if (!holds) throw std::logic_error{what};
    }

private:
    Bytes& bytes_;
    std::uint64_t pending_{};
    int pendingCount_{};
};

/// Throws MalformedPacket.
class BitReader {
public:
    static constexpr bool reads = true;

    explicit BitReader(ByteView bytes) : bytes_(bytes) {}

    void bits(std::uint64_t& value, int count) {
        for (; pendingCount_ < count; pendingCount_ += 8) {
            require(!bytes_.empty(), "the packet ends early");
            pending_ |= std::uint64_t{bytes_.front()} << pendingCount_;
            bytes_ = bytes_.subspan(1);
        }
        value = pending_ & ((std::uint64_t{1} << count) - 1);
        pending_ >>= count;
        pendingCount_ -= count;
    }

    /// The whole bytes that have not been touched.
    ByteView rest() const { return bytes_; }

    void finish() const { require(bytes_.empty() && pending_ == 0, "the packet goes on after its end"); }

    static void require(bool holds, const char* what) {
        if (!holds) throw MalformedPacket{what};
    }

private:
    ByteView bytes_;
    std::uint64_t pending_{};
    int pendingCount_{};
};

/// Writes `value`, or reads it, and returns it either way.
template <class Stream>
bool codeFlag(Stream& stream, bool value) {
    std::uint64_t raw = value ? 1 : 0;
    stream.bits(raw, 1);
    return raw != 0;
}

/// In as many bits as the range needs, which is at most 32.
template <class Stream, class Value>
void codeRanged(Stream& stream, Value& value, std::int64_t low, std::int64_t high) {
    const auto widest = static_cast<std::uint64_t>(high - low);
    auto raw = static_cast<std::uint64_t>(static_cast<std::int64_t>(value) - low);
    stream.bits(raw, static_cast<int>(std::bit_width(widest)));
    Stream::require(raw <= widest, "a field is out of its range");
    if constexpr (Stream::reads) value = static_cast<Value>(low + static_cast<std::int64_t>(raw));
}

/// An Exp-Golomb code, for what is usually small: below 2^order it takes order + 1 bits, and two more with
/// each doubling. Takes and returns a number below 2^32.
template <class Stream>
std::int64_t codeSmall(Stream& stream, std::int64_t value, int order) {
    std::int64_t floor = 0;
    int width = order;
    while (codeFlag(stream, value >= floor + (std::int64_t{1} << width))) {
        floor += std::int64_t{1} << width;
        Stream::require(++width <= 32, "a number is too large");
    }
    auto offset = static_cast<std::uint64_t>(value - floor);
    stream.bits(offset, width);
    return floor + static_cast<std::int64_t>(offset);
}

/// The same, for what is usually near zero on either side.
template <class Stream>
std::int64_t codeSmallSigned(Stream& stream, std::int64_t value, int order) {
    const std::int64_t folded = codeSmall(stream, value > 0 ? 2 * value - 1 : -2 * value, order);
    return folded % 2 == 1 ? (folded + 1) / 2 : -folded / 2;
}

/// As its distance from `expected`, and within a range.
template <class Stream, class Value>
void codeNear(Stream& stream, Value& value, std::int64_t expected, int order, std::int64_t low,
              std::int64_t high) {
    const std::int64_t coded =
        expected + codeSmallSigned(stream, static_cast<std::int64_t>(value) - expected, order);
    Stream::require(low <= coded && coded <= high, "a field is out of its range");
    if constexpr (Stream::reads) value = static_cast<Value>(coded);
}

} // namespace redoubt
