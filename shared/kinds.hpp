#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace redoubt {

enum class Mode : std::uint8_t { Coop, Deathmatch, Teams, Siege, Ctf };
enum class Difficulty : std::uint8_t { Easy, Normal, Hard };
enum class Skill : std::uint8_t { Easy, Normal, Hard };
enum class TankKind : std::uint8_t { Player, Basic, Fast, Power, Armour, Boss };
enum class PowerUp : std::uint8_t { Star, Clock, Mine, Shovel, Helmet, Life };

/// In co-op the players are Gold and the enemies Teal. In deathmatch everybody is None.
enum class Team : std::uint8_t { None, Gold, Teal };

/// What users type and read for each value, in the order of the enumeration. Its size bounds the wire.
template <class Enum>
inline constexpr std::array<std::string_view, 0> namesOf{};
template <>
inline constexpr auto namesOf<Mode> =
    std::to_array<std::string_view>({"coop", "deathmatch", "teams", "siege", "ctf"});
template <>
inline constexpr auto namesOf<Difficulty> = std::to_array<std::string_view>({"easy", "normal", "hard"});
template <>
inline constexpr auto namesOf<Skill> = namesOf<Difficulty>;
template <>
inline constexpr auto namesOf<TankKind> =
    std::to_array<std::string_view>({"player", "basic", "fast", "power", "armour", "boss"});
template <>
inline constexpr auto namesOf<PowerUp> =
    std::to_array<std::string_view>({"star", "clock", "mine", "shovel", "helmet", "life"});
template <>
inline constexpr auto namesOf<Team> = std::to_array<std::string_view>({"none", "gold", "teal"});

template <class Enum>
inline constexpr std::size_t countOf = namesOf<Enum>.size();

template <class Enum>
constexpr std::string_view nameOf(Enum value) {
    return namesOf<Enum>[static_cast<std::size_t>(value)];
}

template <class Enum>
constexpr std::optional<Enum> named(std::string_view name) {
    for (std::size_t index = 0; index < countOf<Enum>; ++index) {
        if (namesOf<Enum>[index] == name) return static_cast<Enum>(index);
    }
    return std::nullopt;
}

template <class Enum>
constexpr std::array<Enum, countOf<Enum>> allOf() {
    std::array<Enum, countOf<Enum>> values{};
    for (std::size_t index = 0; index < values.size(); ++index) values[index] = static_cast<Enum>(index);
    return values;
}

/// A text for each value, in the order of the enumeration. Leaving one out does not compile.
template <class Enum, class... Texts>
constexpr std::array<std::string_view, countOf<Enum>> textsFor(Texts... texts) {
    static_assert(sizeof...(Texts) == countOf<Enum>, "one text for each name in namesOf");
    return {texts...};
}

inline constexpr int maxSeats = 64;

constexpr bool hasTwoTeams(Mode mode) {
    return mode != Mode::Coop && mode != Mode::Deathmatch;
}

constexpr int minSeatsFor(Mode mode) {
    return mode == Mode::Coop ? 1 : 2;
}

constexpr int maxSeatsFor(Mode mode) {
    return mode == Mode::Coop ? 8 : maxSeats;
}

} // namespace redoubt
