#pragma once

#include "client/desktop/input/input_event.hpp"

#include <string>
#include <string_view>

namespace redoubt {

/// One line being typed. It takes and gives UTF-8, and holds no control characters.
class TextEdit {
public:
    explicit TextEdit(int maxCharacters, std::string_view text = {}, bool secret = false);

    std::string text() const;
    bool empty() const { return characters_.empty(); }
    void set(std::string_view text);

    /// At the cursor, as much as fits.
    void insert(std::string_view text);
    void insert(char32_t character);

    /// Moves the cursor or deletes. False for any other key.
    bool press(const KeyEvent& key);

    /// What to draw: stars for a secret.
    std::string shown() const { return shownUpTo(characters_.size()); }
    std::string shownBeforeCursor() const { return shownUpTo(cursor_); }

private:
    std::string shownUpTo(std::size_t count) const;
    std::size_t stepBack(bool word) const;

    std::u32string characters_;
    std::size_t cursor_{};
    std::size_t maxCharacters_;
    bool secret_;
};

} // namespace redoubt
