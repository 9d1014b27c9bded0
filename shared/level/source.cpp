#include "shared/level/source.hpp"

#include "shared/level/format.hpp"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>

namespace redoubt {

void SourceLine::fail(std::string_view part, std::string_view cause) const {
    const auto startsCharacter = [](char byte) {
        return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
    };
    const auto column = 1 + std::ranges::count_if(text.substr(0, part.data() - text.data()), startsCharacter);
    throw LevelError{fmt::format("{}:{}:{}: {}", origin, number, column, cause)};
}

std::string describeCharacter(std::string_view text) {
    const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
    utf8proc_int32_t codePoint{};
    if (utf8proc_iterate(bytes, std::ssize(text), &codePoint) <= 0)
        return fmt::format("byte 0x{:02X}", *bytes);
    if (codePoint >= ' ' && codePoint <= '~') return fmt::format("character '{}'", text.front());
    return fmt::format("character U+{:04X}", codePoint);
}

} // namespace redoubt
