#pragma once

#include "protocol/bytes.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <source_location>

namespace redoubt {

/// A fuzzer's bytes, read as a series of choices. Past their end, all choices are 0.
class Script {
public:
    Script(const std::uint8_t* data, std::size_t size) : rest_(data, size) {}

    bool done() const { return rest_.empty(); }
    int byte() { return done() ? 0 : take(1).front(); }
    int below(int bound) { return byte() % bound; }
    /// Up to 255 bytes, after their length.
    ByteView some() { return take(byte()); }
    ByteView rest() { return take(rest_.size()); }

private:
    ByteView take(std::size_t count) {
        const ByteView taken = rest_.first(std::min(count, rest_.size()));
        rest_ = rest_.subspan(taken.size());
        return taken;
    }

    ByteView rest_;
};

/// Turns a broken promise into a finding.
inline void expect(bool holds, std::source_location where = std::source_location::current()) {
    if (holds) return;
    std::fprintf(stderr, "%s:%u: expectation failed\n", where.file_name(), where.line());
    std::abort();
}

} // namespace redoubt
