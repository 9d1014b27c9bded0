#pragma once

#include <string>
#include <string_view>

namespace redoubt {

/// Makes any bytes fit to show and to log: valid composed UTF-8 on one line, with nothing invisible, single
/// spaces, at most two marks on a letter, and at most `maxCharacters` code points.
std::string visibleText(std::string_view text, int maxCharacters);

/// Equal for two visible texts that differ only in case or in compatibility forms, such as full width.
std::string comparisonKey(std::string_view visible);

} // namespace redoubt
