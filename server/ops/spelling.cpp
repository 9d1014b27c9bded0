#include "server/ops/spelling.hpp"

#include "shared/text.hpp"

#include <algorithm>
#include <cctype>
#include <vector>

namespace redoubt {
namespace {

constexpr int longestWord = 80;

bool sameLetter(unsigned char first, unsigned char second) {
    return std::tolower(first) == std::tolower(second);
}

} // namespace

int editDistance(std::string_view first, std::string_view second) {
    first = first.substr(0, longestWord);
    second = second.substr(0, longestWord);

    std::vector<std::vector<int>> cost(first.size() + 1, std::vector<int>(second.size() + 1));
    for (std::size_t i = 0; i <= first.size(); ++i) {
        for (std::size_t j = 0; j <= second.size(); ++j) {
            if (i == 0 || j == 0) {
                cost[i][j] = static_cast<int>(i + j);
                continue;
            }
            const int change = sameLetter(first[i - 1], second[j - 1]) ? 0 : 1;
            cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + change});
            const bool swapped = i > 1 && j > 1 && sameLetter(first[i - 1], second[j - 2]) &&
                                 sameLetter(first[i - 2], second[j - 1]);
            if (swapped) cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost.back().back();
}

std::string nearestWord(std::string_view word, std::span<const std::string> candidates) {
    // A word that is part of a candidate, as "players" is of "max-players", counts as one slip.
    const auto remoteness = [word](const std::string& candidate) {
        const int distance = editDistance(word, candidate);
        const bool isPart = word.size() >= 3 && candidate.find(word) != std::string::npos;
        return std::pair{isPart ? std::min(distance, 1) : distance, distance};
    };
    return std::ranges::min(candidates, {}, remoteness);
}

std::string inQuotes(std::string_view typed) {
    return '"' + visibleText(typed, longestWord) + '"';
}

} // namespace redoubt
