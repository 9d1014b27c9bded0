#pragma once

#include "client/desktop/editor/model/document.hpp"

namespace redoubt {

/// Unsaved work, in a level file of its own, for a program that ends without being able to ask.
class SafetyCopy {
public:
    /// `document` must outlive it.
    SafetyCopy(const LevelDocument& document, std::filesystem::path folder)
        : document_(&document), folder_(std::move(folder)) {}

    /// Writes the copy if it is out of date, and removes it once nothing is unsaved. Throws FileError.
    void update();
    void remove();

private:
    /// False once the user has saved over it, from this window or another.
    bool isOurs() const;

    const LevelDocument* document_;
    std::filesystem::path folder_;
    std::filesystem::path file_;
    std::string text_;
};

} // namespace redoubt
