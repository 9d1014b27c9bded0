#pragma once

#include "protocol/wire/bit_stream.hpp"
#include "shared/kinds.hpp"
#include "shared/text.hpp"

#include <cereal/cereal.hpp>

#include <limits>
#include <optional>
#include <string>
#include <variant>

// cereal archives that know no bare number, string or container. A field must state its bounds through one
// of the functions in `field`, so an unbounded one does not compile. Include this from .cpp files only.

namespace redoubt {

class BitOutputArchive : public cereal::OutputArchive<BitOutputArchive>, public BitWriter {
public:
    explicit BitOutputArchive(Bytes& bytes) : OutputArchive(this), BitWriter(bytes) {}
};

class BitInputArchive : public cereal::InputArchive<BitInputArchive>, public BitReader {
public:
    explicit BitInputArchive(ByteView bytes) : InputArchive(this), BitReader(bytes) {}
};

} // namespace redoubt

CEREAL_SETUP_ARCHIVE_TRAITS(redoubt::BitInputArchive, redoubt::BitOutputArchive)

namespace redoubt::field {

/// A field and its coding, as one thing that cereal can serialize.
template <class Code>
struct Coded {
    Code code;

    template <class Archive>
    void serialize(Archive& archive) {
        code(archive);
    }
};
template <class Code>
Coded(Code) -> Coded<Code>;

template <class Value>
auto ranged(Value& value, std::int64_t low, std::int64_t high) {
    return Coded{[&value, low, high](auto& archive) { codeRanged(archive, value, low, high); }};
}

/// Cheapest when it is near `usual`.
template <class Value>
auto near(Value& value, std::int64_t usual, int order, std::int64_t low, std::int64_t high) {
    return Coded{[=, &value](auto& archive) { codeNear(archive, value, usual, order, low, high); }};
}

inline auto flag(bool& value) {
    return ranged(value, 0, 1);
}

template <class Enum>
auto choice(Enum& value) {
    return ranged(value, 0, countOf<Enum> - 1);
}

/// Any value of an unsigned type of up to 32 bits.
template <class Value>
auto whole(Value& value) {
    return ranged(value, 0, std::numeric_limits<Value>::max());
}

inline auto whole(std::uint64_t& value) {
    return Coded{[&value]<class Archive>(Archive& archive) {
        std::uint64_t low = value & 0xffffffffU;
        std::uint64_t high = value >> 32U;
        archive.bits(low, 32);
        archive.bits(high, 32);
        if constexpr (Archive::reads) value = high << 32U | low;
    }};
}

/// For items that have a serialize() of their own.
inline constexpr auto itself = [](auto& item) -> auto& { return item; };
inline constexpr auto wholeItem = [](auto& item) { return whole(item); };

/// A std::array.
template <class Items, class Field = decltype(wholeItem)>
auto each(Items& items, Field fieldOf = wholeItem) {
    return Coded{[&items, fieldOf](auto& archive) {
        for (auto& item : items) archive(fieldOf(item));
    }};
}

/// The length is checked before anything is allocated.
template <class Items, class Field = decltype(itself)>
auto list(Items& items, std::size_t least, std::size_t most, Field fieldOf = itself) {
    return Coded{[=, &items]<class Archive>(Archive& archive) {
        std::size_t size = items.size();
        codeRanged(archive, size, least, most);
        if constexpr (Archive::reads) items.resize(size);
        archive(each(items, fieldOf));
    }};
}

/// Arrives as visible text of at most `characters`, whatever was sent.
inline auto text(std::string& value, int characters) {
    return Coded{[&value, characters]<class Archive>(Archive& archive) {
        const std::size_t mostBytes = 4 * characters;
        const std::string visible = value.size() > mostBytes ? visibleText(value, characters) : value;
        Bytes bytes{visible.begin(), visible.end()};
        archive(list(bytes, 0, mostBytes, wholeItem));
        if constexpr (Archive::reads)
            value = visibleText(std::string{bytes.begin(), bytes.end()}, characters);
    }};
}

inline auto textOfAtMost(int characters) {
    return [characters](std::string& value) { return text(value, characters); };
}

template <class Value, class Field = decltype(itself)>
auto maybe(std::optional<Value>& value, Field fieldOf = itself) {
    return Coded{[&value, fieldOf]<class Archive>(Archive& archive) {
        if (!codeFlag(archive, value.has_value())) return;
        if constexpr (Archive::reads) value.emplace();
        archive(fieldOf(*value));
    }};
}

/// A byte for the alternative, then its fields.
template <class... Alternatives>
auto oneOf(std::variant<Alternatives...>& value) {
    return Coded{[&value]<class Archive>(Archive& archive) {
        auto index = static_cast<std::uint8_t>(value.index());
        archive(whole(index));
        Archive::require(index < sizeof...(Alternatives), "unknown kind of message");
        if constexpr (Archive::reads) {
            std::size_t place = 0;
            ((place++ == index ? void(value.template emplace<Alternatives>()) : void()), ...);
        }
        std::visit(
            [&archive]<class Alternative>(Alternative& alternative) {
                if constexpr (!std::is_empty_v<Alternative>) archive(alternative);
            },
            value);
    }};
}

} // namespace redoubt::field
