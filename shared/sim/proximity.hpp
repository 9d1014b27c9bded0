#pragma once

#include "shared/world.hpp"

#include <array>
#include <bit>
#include <cstdint>

namespace redoubt::sim {

/// A set of tanks that a `for` walks by rising id. No match has more than 64 tanks.
class TankSet {
public:
    constexpr explicit TankSet(std::uint64_t bits = 0) : bits_(bits) {}

    constexpr TankSet begin() const { return *this; }
    static constexpr TankSet end() { return TankSet{}; }
    constexpr TankId operator*() const { return static_cast<TankId>(std::countr_zero(bits_)); }
    constexpr void operator++() { bits_ &= bits_ - 1; }
    bool operator==(const TankSet&) const = default;

private:
    std::uint64_t bits_;
};

/// Tells which tanks may be near a point without looking at them all: the field is cut into upright and
/// level bands, and each band knows who reaches into it.
class Proximity {
public:
    void add(TankId id, Point centre, int reach) {
        mark(columns_, id, centre.x, reach);
        mark(rows_, id, centre.y, reach);
    }

    /// All that reach `point`, and perhaps some that do not.
    TankSet around(Point point) const {
        return TankSet{columns_[bandOf(point.x) & lastBand] & rows_[bandOf(point.y) & lastBand]};
    }

private:
    static constexpr int lastBand = 31;
    using Bands = std::array<std::uint64_t, lastBand + 1>;

    static int bandOf(int coordinate) { return coordinate >> 7; }

    static void mark(Bands& bands, TankId id, int middle, int reach) {
        for (int band = bandOf(middle - reach); band <= bandOf(middle + reach); ++band) {
            bands[band & lastBand] |= std::uint64_t{1} << id;
        }
    }

    Bands columns_{};
    Bands rows_{};
};

} // namespace redoubt::sim
