#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace redoubt {

/// Makes any bytes fit to show and to log: valid composed UTF-8 on one line, with nothing invisible, single
/// spaces, at most two marks on a letter, and at most `maxCharacters` code points.
std::string visibleText(std::string_view text, int maxCharacters);

/// The visibleText() of a name that a user gave. Throws std::invalid_argument rather than leave nothing or
/// cut it short.
std::string wholeName(std::string_view text, int maxCharacters);

/// Equal for two visible texts that differ only in case or in compatibility forms, such as full width.
std::string comparisonKey(std::string_view visible);

/// Takes the first character off `text`, which must not be empty. A byte that is not UTF-8 gives U+FFFD.
char32_t takeCodePoint(std::string_view& text);
std::string utf8Of(char32_t character);

/// Without the spaces and tabs at its ends. Still a view into `text`, even if nothing is left.
std::string_view withoutBlanks(std::string_view text);

/// What lies between any of the `separators`. No piece is empty.
std::vector<std::string_view> piecesOf(std::string_view text, std::string_view separators);

/// With its first letter in capitals.
std::string asSentence(std::string_view text);

/// Such as "easy, normal or hard".
std::string eitherOf(std::span<const std::string_view> choices);

} // namespace redoubt
