#pragma once

#include <span>
#include <string>
#include <string_view>

namespace redoubt {

/// The fewest insertions, deletions, changes and swaps of neighbours between two words, ignoring case.
int editDistance(std::string_view first, std::string_view second);

/// The candidate that `word` was most likely meant to be. There must be at least one.
std::string nearestWord(std::string_view word, std::span<const std::string> candidates);

/// What somebody typed, in quotes, shortened and safe to print.
std::string inQuotes(std::string_view typed);

} // namespace redoubt
