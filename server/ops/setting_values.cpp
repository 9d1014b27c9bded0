#include "server/ops/setting_values.hpp"

#include "server/ops/spelling.hpp"
#include "shared/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace redoubt {

std::int64_t parseNumber(std::string_view text, std::int64_t least, std::int64_t most) {
    std::int64_t number{};
    const char* const last = std::to_address(text.end());
    const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, number);
    if (error != std::errc{} || end != last || number < least || number > most) {
        throw std::invalid_argument{
            fmt::format("{} is not a whole number from {} to {}", inQuotes(text), least, most)};
    }
    return number;
}

bool parseSwitch(std::string_view text) {
    constexpr auto offThenOn =
        std::to_array<std::string_view>({"false", "true", "0", "1", "no", "yes", "off", "on"});
    return parseChoice(text, offThenOn) % 2 == 1;
}

std::size_t parseChoice(std::string_view text, std::span<const std::string_view> choices) {
    const auto found = std::ranges::find(choices, comparisonKey(text));
    if (found == choices.end()) {
        throw std::invalid_argument{
            fmt::format("{} is not one of {}", inQuotes(text), fmt::join(choices, ", "))};
    }
    return found - choices.begin();
}

std::uint32_t parseOwnHost(const std::string& text) {
    const auto host = text == "localhost" ? Address::loopbackHost : parseHost(text);
    if (!host) {
        throw std::invalid_argument{inQuotes(text) + " is not an IPv4 address, such as 0.0.0.0 or 127.0.0.1"};
    }
    return *host;
}

Setting::Access followedBy(Setting::Access access, std::function<void()> then) {
    access.read = [first = access.read, then = std::move(then)](const SettingValue& value) {
        first(value);
        then();
    };
    return access;
}

Setting::Access switchAccess(bool& target, bool whenGiven) {
    return {
        ValueType::Switch,
        [&target, whenGiven](const SettingValue& value) { target = parseSwitch(value.text) == whenGiven; },
        [&target, whenGiven] { return target == whenGiven ? "true" : "false"; }};
}

Setting::Access nameAccess(std::string& target, int maxCharacters) {
    return {ValueType::Text,
            [&target, maxCharacters](const SettingValue& value) {
                target = wholeName(value.text, maxCharacters);
            },
            [&target] { return target; }};
}

Setting::Access pathAccess(std::filesystem::path& target) {
    return {ValueType::Text,
            [&target](const SettingValue& value) {
                target = value.text.empty() ? "" : value.folder / value.text;
            },
            [&target] { return target.string(); }};
}

} // namespace redoubt
