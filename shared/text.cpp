#include "shared/text.hpp"

#include <utf8proc.h>

#include <array>
#include <cstdint>
#include <cstdlib>
#include <memory>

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

int takeCodePoint(std::string_view& text) {
    utf8proc_int32_t codePoint{};
    const auto length = utf8proc_iterate(bytesOf(text), std::ssize(text), &codePoint);
    text.remove_prefix(length > 0 ? length : 1);
    return length > 0 ? codePoint : replacementCharacter;
}

void append(std::string& text, int codePoint) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    text.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(codePoint, bytes.data()));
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
        const int codePoint = takeCodePoint(text);
        const Role role = roleOf(codePoint);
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
        append(result, codePoint);
    }
    return result;
}

} // namespace

std::string visibleText(std::string_view text, int maxCharacters) {
    // Composing needs valid text and changes its length, so the limit is applied afterwards.
    return filtered(composed(filtered(text, 4 * maxCharacters), 0), maxCharacters);
}

std::string comparisonKey(std::string_view visible) {
    return composed(visible, UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_LUMP);
}

} // namespace redoubt
