#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace redoubt {

/// Nothing if `text` is not valid in `encoding`, which is named as iconv names it.
std::optional<std::string> decodeToUtf8(std::string_view text, const char* encoding);

/// Nothing unless `text` is exactly one character of UTF-8.
std::optional<char32_t> onlyCharacterOf(std::string_view text);

} // namespace redoubt
