#include "shared/text.hpp"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <stdexcept>

namespace redoubt {
namespace {

constexpr int replacementCharacter = 0xfffd;
constexpr int blankBraille = 0x2800;
constexpr int maxMarksOnALetter = 2;

enum class Role : std::uint8_t { Letter, Mark, Space, Invisible };

Role roleOf(int codePoint) {
    if (codePoint == '\n' || codePoint == '\t' || codePoint == blankBraille) return Role::Space;
    if (utf8proc_get_property(codePoint)->ignorable != 0) return Role::Invisible;
    switch (utf8proc_category(codePoint)) {
    case UTF8PROC_CATEGORY_ZS:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP: return Role::Space;
    case UTF8PROC_CATEGORY_MN:
    case UTF8PROC_CATEGORY_ME: return Role::Mark;
    case UTF8PROC_CATEGORY_CC:
    case UTF8PROC_CATEGORY_CF:
    case UTF8PROC_CATEGORY_CO:
    case UTF8PROC_CATEGORY_CN: return Role::Invisible;
    default: return Role::Letter;
    }
}

const utf8proc_uint8_t* bytesOf(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

std::string composed(std::string_view text, int options) {
    utf8proc_uint8_t* mapped{};
    const auto length =
        utf8proc_map(bytesOf(text), std::ssize(text), &mapped,
                     static_cast<utf8proc_option_t>(options | UTF8PROC_COMPOSE | UTF8PROC_STABLE));
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner{mapped, std::free};
    return length > 0 ? std::string{mapped, mapped + length} : std::string{};
}

std::string filtered(std::string_view text, int maxCharacters) {
    std::string result;
    int characters = 0;
    int marksLeft = 0;
    bool spaceOwed = false;
    while (!text.empty()) {
        const char32_t codePoint = takeCodePoint(text);
        const Role role = roleOf(static_cast<int>(codePoint));
        if (role == Role::Space) {
            spaceOwed = !result.empty();
            marksLeft = 0;
        }
        if (role != Role::Letter && (role != Role::Mark || marksLeft == 0)) continue;

        marksLeft = role == Role::Letter ? maxMarksOnALetter : marksLeft - 1;
        characters += spaceOwed ? 2 : 1;
        if (characters > maxCharacters) break;
        if (spaceOwed) result += ' ';
        spaceOwed = false;
        result += utf8Of(codePoint);
    }
    return result;
}

} // namespace

std::string visibleText(std::string_view text, int maxCharacters) {
    // Composing needs valid text and changes its length, so the limit is applied afterwards.
    return filtered(composed(filtered(text, 4 * maxCharacters), 0), maxCharacters);
}

std::string wholeName(std::string_view text, int maxCharacters) {
    std::string name = visibleText(text, maxCharacters);
    const std::string longer = visibleText(text, 2 * maxCharacters);
    if (name.empty() || name != longer) {
        throw std::invalid_argument{
            fmt::format("\"{}\" is not a name of 1 to {} characters", longer, maxCharacters)};
    }
    return name;
}

std::string comparisonKey(std::string_view visible) {
    return composed(visible, UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_LUMP);
}

char32_t takeCodePoint(std::string_view& text) {
    utf8proc_int32_t codePoint{};
    const auto length = utf8proc_iterate(bytesOf(text), std::ssize(text), &codePoint);
    text.remove_prefix(length > 0 ? length : 1);
    return length > 0 ? codePoint : replacementCharacter;
}

std::string utf8Of(char32_t character) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    return {bytes.begin(),
            bytes.begin() + utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data())};
}

std::string_view withoutBlanks(std::string_view text) {
    text.remove_suffix(text.size() - (text.find_last_not_of(" \t") + 1));
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    return text;
}

std::vector<std::string_view> piecesOf(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    for (std::size_t start = text.find_first_not_of(separators); start != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(separators, start);
        pieces.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return pieces;
}

std::string asSentence(std::string_view text) {
    std::string sentence{text};
    if (!sentence.empty() && sentence.front() >= 'a' && sentence.front() <= 'z')
        sentence.front() += 'A' - 'a';
    return sentence;
}

std::string eitherOf(std::span<const std::string_view> choices) {
    std::string text;
    for (std::size_t index = 0; index < choices.size(); ++index) {
        if (index > 0) text += index + 1 < choices.size() ? ", " : " or ";
        text += choices[index];
    }
    return text;
}

} // namespace redoubt
