#pragma once

#include "server/ops/settings.hpp"

#include <span>

// How each kind of value is read and shown. The parsers throw std::invalid_argument.

namespace redoubt {

std::int64_t parseNumber(std::string_view text, std::int64_t least, std::int64_t most);
bool parseSwitch(std::string_view text);
std::size_t parseChoice(std::string_view text, std::span<const std::string_view> choices);
/// Dotted numbers, or "localhost".
std::uint32_t parseOwnHost(const std::string& text);

template <class Number>
Setting::Access numberAccess(Number& target, std::int64_t least, std::int64_t most) {
    return {ValueType::Number,
            [&target, least, most](const SettingValue& value) {
                target = static_cast<Number>(parseNumber(value.text, least, most));
            },
            [&target] { return std::to_string(target); }};
}

template <class Enum>
Setting::Access choiceAccess(Enum& target) {
    return {ValueType::Text,
            [&target](const SettingValue& value) {
                target = static_cast<Enum>(parseChoice(value.text, namesOf<Enum>));
            },
            [&target] { return std::string{nameOf(target)}; }};
}

/// Runs `then` once a value has been read: to check it, or to set what follows from it.
Setting::Access followedBy(Setting::Access access, std::function<void()> then);

/// Giving the switch sets `target` to `whenGiven`.
Setting::Access switchAccess(bool& target, bool whenGiven = true);
Setting::Access nameAccess(std::string& target, int maxCharacters);
Setting::Access pathAccess(std::filesystem::path& target);

} // namespace redoubt
