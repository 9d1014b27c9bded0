#include "levels/encoding.hpp"

#include <fmt/core.h>
#include <iconv.h>
#include <utf8proc.h>

#include <cstdint>
#include <stdexcept>

namespace redoubt {

std::optional<std::string> decodeToUtf8(std::string_view text, const char* encoding) {
    std::string input{text};
    std::string output(text.size() * 3, '\0');
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        throw std::runtime_error{fmt::format("this system's iconv cannot read {}", encoding)};
    }
    char* from = input.data();
    char* to = output.data();
    std::size_t unread = input.size();
    std::size_t room = output.size();
    iconv(converter, &from, &unread, &to, &room);
    iconv_close(converter);
    if (unread != 0) return std::nullopt;
    output.resize(output.size() - room);
    return output;
}

std::optional<char32_t> onlyCharacterOf(std::string_view text) {
    utf8proc_int32_t character{};
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                         std::ssize(text), &character);
    if (text.empty() || length != std::ssize(text)) return std::nullopt;
    return character;
}

} // namespace redoubt
