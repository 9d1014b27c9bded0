#include "shared/level/format.hpp"
#include "shared/level/source.hpp"
#include "shared/text.hpp"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <charconv>
#include <optional>
#include <vector>

namespace redoubt {
namespace {

constexpr int longestQuote = 24;

std::string lowerCase(std::string_view text) {
    std::string lower{text};
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    }
    return lower;
}

/// Names what a quotation would hide, such as a no-break space.
void requireAscii(const SourceLine& line, std::string_view text) {
    const std::string_view::const_iterator odd =
        std::ranges::find_if(text, [](char byte) { return byte != '\t' && (byte < ' ' || byte > '~'); });
    const std::string_view rest{odd, text.end()};
    if (!rest.empty()) line.fail(rest, fmt::format("unexpected {}", describeCharacter(rest)));
}

std::vector<std::string_view> wordsOf(const SourceLine& line, std::string_view text) {
    requireAscii(line, text);
    return piecesOf(text, " \t,");
}

std::string parseName(const SourceLine& line, std::string_view value) {
    int characters = 0;
    for (std::string_view rest = value; !rest.empty(); ++characters) {
        utf8proc_int32_t codePoint{};
        const auto bytes = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(rest.data()),
                                            std::ssize(rest), &codePoint);
        if (bytes <= 0) line.fail(rest, "the name is not UTF-8; save the file as UTF-8");
        if (utf8proc_category(codePoint) == UTF8PROC_CATEGORY_CC) {
            line.fail(rest, fmt::format("the name has the control {}", describeCharacter(rest)));
        }
        if (characters == maxLevelName) {
            line.fail(rest, fmt::format("the name is longer than {} characters", maxLevelName));
        }
        rest.remove_prefix(bytes);
    }
    return visibleText(value, maxLevelName);
}

std::vector<Mode> parseModes(const SourceLine& line, std::string_view value) {
    std::vector<Mode> modes;
    for (const std::string_view word : wordsOf(line, value)) {
        const std::optional mode = named<Mode>(lowerCase(word));
        if (!mode) {
            line.fail(word, fmt::format("unknown mode '{}'; expected {}", visibleText(word, longestQuote),
                                        eitherOf(namesOf<Mode>)));
        }
        if (std::ranges::find(modes, *mode) == modes.end()) modes.push_back(*mode);
    }
    return modes;
}

/// Nothing if `word` is no number.
std::optional<int> parseCount(const SourceLine& line, std::string_view word) {
    int count{};
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), count);
    if (end != word.data() + word.size()) return std::nullopt;
    if (error != std::errc{} || count < 1 || count > maxRoster) {
        line.fail(word, fmt::format("a number of enemies must be from 1 to {}", maxRoster));
    }
    return count;
}

std::vector<TankKind> parseRoster(const SourceLine& line, std::string_view value) {
    std::vector<TankKind> roster;
    const std::vector words = wordsOf(line, value);
    for (auto word = words.begin(); word != words.end(); ++word) {
        const std::optional count = parseCount(line, *word);
        if (count && ++word == words.end())
            line.fail(words.back(), "an enemy must follow the number, as in '4 fast'");
        const std::optional kind = named<TankKind>(lowerCase(*word));
        if (!kind || *kind == TankKind::Player) {
            line.fail(*word, fmt::format("unknown enemy '{}'; expected {}", visibleText(*word, longestQuote),
                                         eitherOf(std::span{namesOf<TankKind>}.subspan(1))));
        }
        roster.insert(roster.end(), count.value_or(1), *kind);
        if (roster.size() > maxRoster)
            line.fail(*word, fmt::format("the roster has more than {} enemies", maxRoster));
    }
    return roster;
}

std::string formatRoster(const std::vector<TankKind>& roster) {
    std::string text;
    for (auto run = roster.begin(); run != roster.end();) {
        const auto end = std::ranges::find_if(run, roster.end(), [&](TankKind kind) { return kind != *run; });
        text += fmt::format("{}{} {}", text.empty() ? "" : ", ", end - run, nameOf(*run));
        run = end;
    }
    return text;
}

} // namespace

void parseHeader(std::span<const SourceLine> lines, Level& level) {
    std::vector<std::string> seen;
    for (const SourceLine& line : lines) {
        const std::string_view text = withoutBlanks(line.text);
        if (text.empty()) continue;
        const auto colon = text.find(':');
        requireAscii(line, text.substr(0, colon));
        const std::string key = lowerCase(withoutBlanks(text.substr(0, colon)));
        const std::string_view value = withoutBlanks(text.substr(colon + 1));
        if (std::ranges::find(seen, key) != seen.end())
            line.fail(text, fmt::format("'{}' is given twice", key));
        seen.push_back(key);

        if (key == "name") {
            level.name = parseName(line, value);
        } else if (key == "modes") {
            level.modes = parseModes(line, value);
        } else if (key == "roster") {
            level.roster = parseRoster(line, value);
        } else if (key != "version") {
            line.fail(text, fmt::format("unknown key '{}'; expected name, modes, roster or version",
                                        visibleText(key, longestQuote)));
        } else if (value != "1") {
            line.fail(value, "this release reads only version 1 of the level format");
        }
    }
}

std::string formatModes(std::span<const Mode> modes) {
    std::string text;
    for (const Mode mode : modes) text += fmt::format("{}{}", text.empty() ? "" : ", ", nameOf(mode));
    return text;
}

std::string formatHeader(const Level& level) {
    std::string text;
    if (const std::string name = visibleText(level.name, maxLevelName); !name.empty()) {
        text += fmt::format("name: {}\n", name);
    }
    if (!level.modes.empty()) text += fmt::format("modes: {}\n", formatModes(level.modes));
    if (!level.roster.empty()) text += fmt::format("roster: {}\n", formatRoster(level.roster));
    return text;
}

} // namespace redoubt
