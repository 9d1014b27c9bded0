#include "client/desktop/ui/text_edit.hpp"

#include <SFML/System/Utf.hpp>

#include <algorithm>
#include <iterator>

namespace redoubt {
namespace {

std::string toUtf8(std::u32string_view characters) {
    std::string text;
    sf::Utf32::toUtf8(characters.begin(), characters.end(), std::back_inserter(text));
    return text;
}

bool isControl(char32_t character) {
    return character < U' ' || (character >= 0x7f && character < 0xa0);
}

} // namespace

TextEdit::TextEdit(int maxCharacters, std::string_view text, bool secret)
    : maxCharacters_(maxCharacters), secret_(secret) {
    insert(text);
}

std::string TextEdit::text() const {
    return toUtf8(characters_);
}

void TextEdit::set(std::string_view text) {
    characters_.clear();
    cursor_ = 0;
    insert(text);
}

void TextEdit::insert(std::string_view text) {
    std::u32string characters;
    sf::Utf8::toUtf32(text.begin(), text.end(), std::back_inserter(characters));
    for (const char32_t character : characters) insert(character);
}

void TextEdit::insert(char32_t character) {
    if (!isControl(character) && characters_.size() < maxCharacters_)
        characters_.insert(cursor_++, 1, character);
}

bool TextEdit::press(const KeyEvent& key) {
    switch (key.key) {
    case Key::Left: cursor_ = stepBack(key.control); break;
    case Key::Right:
        cursor_ =
            std::min(key.control ? characters_.find(U' ', cursor_ + 1) : cursor_ + 1, characters_.size());
        break;
    case Key::Home: cursor_ = 0; break;
    case Key::End: cursor_ = characters_.size(); break;
    case Key::Delete: characters_.erase(cursor_, 1); break;
    case Key::Backspace: {
        const std::size_t start = stepBack(key.control);
        characters_.erase(start, cursor_ - start);
        cursor_ = start;
        break;
    }
    default: return false;
    }
    return true;
}

std::string TextEdit::shownUpTo(std::size_t count) const {
    return secret_ ? std::string(count, '*') : toUtf8(std::u32string_view{characters_}.substr(0, count));
}

std::size_t TextEdit::stepBack(bool word) const {
    std::size_t place = cursor_ == 0 ? 0 : cursor_ - 1;
    while (word && place > 0 && characters_[place - 1] != U' ') --place;
    return place;
}

} // namespace redoubt
