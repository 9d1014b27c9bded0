#pragma once

#include "protocol/replay/fields.hpp"
#include "protocol/replay/varint.hpp"
#include "shared/text.hpp"

#include <algorithm>
#include <concepts>
#include <limits>

// putChange() writes a value as its difference from an earlier one; applyChange() turns the earlier into it.

namespace redoubt::replay {

inline constexpr std::size_t mostNameBytes = 1024;

/// So that whoever shows a scene can add two of its numbers, or multiply a place by a zoom.
inline constexpr int largestNumber = 1 << 29;
inline constexpr int farthestUnit = 1 << 16;

template <class Value>
concept Small = std::is_enum_v<Value> || (std::integral<Value> && sizeof(Value) <= sizeof(int));

template <class Item>
concept Listed = std::tuple_size_v<decltype(fieldsOf<Item>)> != 0;

template <Small Value>
void putChange(std::string& out, Value was, Value now) {
    putSigned(out, static_cast<std::int64_t>(now) - static_cast<std::int64_t>(was));
}

template <Small Value>
void applyChange(Source& in, Value& value) {
    int least = 0;
    int most = 0;
    if constexpr (std::is_enum_v<Value>) {
        most = static_cast<int>(lastOf<Value>);
    } else {
        most = std::min<int>(std::numeric_limits<Value>::max(), largestNumber);
        least = std::is_signed_v<Value> ? -most : 0;
    }
    value = static_cast<Value>(in.changed(static_cast<int>(value), least, most));
}

inline void putChange(std::string& out, std::uint64_t /*was*/, std::uint64_t now) {
    putNumber(out, now);
}

inline void applyChange(Source& in, std::uint64_t& value) {
    value = in.number();
}

inline void putChange(std::string& out, const std::string& /*was*/, const std::string& now) {
    putText(out, std::string_view{now}.substr(0, mostNameBytes));
}

/// A replay may come from anybody, so its names are cleaned like those that players send.
inline void applyChange(Source& in, std::string& name) {
    name = visibleText(in.text(mostNameBytes), mostNameBytes);
}

inline void putChange(std::string& out, Point was, Point now) {
    putChange(out, was.x, now.x);
    putChange(out, was.y, now.y);
}

inline void applyChange(Source& in, Point& point) {
    point.x = in.changed(point.x, -farthestUnit, farthestUnit);
    point.y = in.changed(point.y, -farthestUnit, farthestUnit);
}

/// Exact for a scene that was not blended.
inline Point pointOf(Spot spot) {
    return {static_cast<int>(spot.x * unitsPerPixel), static_cast<int>(spot.y * unitsPerPixel)};
}

inline void putChange(std::string& out, Spot was, Spot now) {
    putChange(out, pointOf(was), pointOf(now));
}

inline void applyChange(Source& in, Spot& spot) {
    Point point = pointOf(spot);
    applyChange(in, point);
    spot = spotOf(point);
}

template <std::size_t Count>
void putChange(std::string& out, const std::array<int, Count>& was, const std::array<int, Count>& now) {
    for (std::size_t index = 0; index < Count; ++index) putChange(out, was[index], now[index]);
}

template <std::size_t Count>
void applyChange(Source& in, std::array<int, Count>& numbers) {
    for (int& number : numbers) applyChange(in, number);
}

/// Calls `visit` with each member and its bit.
template <Listed Item, class Visit>
void forEachField(Visit visit) {
    unsigned index = 0;
    std::apply([&](auto... member) { (visit(member, 1U << index++), ...); }, fieldsOf<Item>);
}

/// A bit for each field that changed, then those fields.
template <Listed Item>
void putChange(std::string& out, const Item& was, const Item& now) {
    unsigned changed = 0;
    forEachField<Item>([&](auto member, unsigned bit) { changed |= was.*member == now.*member ? 0 : bit; });
    putNumber(out, changed);
    forEachField<Item>([&](auto member, unsigned bit) {
        if ((changed & bit) != 0) putChange(out, was.*member, now.*member);
    });
}

template <Listed Item>
void applyChange(Source& in, Item& item) {
    const std::size_t changed = in.upTo((1U << std::tuple_size_v<decltype(fieldsOf<Item>)>)-1);
    forEachField<Item>([&](auto member, unsigned bit) {
        if ((changed & bit) != 0) applyChange(in, item.*member);
    });
}

} // namespace redoubt::replay
