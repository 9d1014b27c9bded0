#include "client/desktop/editor/model/safety_copy.hpp"

#include "platform/files.hpp"
#include "shared/level/format.hpp"

#include <fmt/core.h>

namespace redoubt {
namespace {

/// Never the copy that another window keeps, or one that an earlier run left.
std::filesystem::path unusedNameIn(const std::filesystem::path& folder) {
    std::error_code ignored;
    std::filesystem::path file = folder / "Unsaved work.txt";
    for (int number = 2; std::filesystem::exists(file, ignored); ++number) {
        file = folder / fmt::format("Unsaved work {}.txt", number);
    }
    return file;
}

} // namespace

void SafetyCopy::update() {
    if (!document_->hasUnsavedWork()) {
        remove();
        return;
    }
    const std::string text = formatLevel(document_->level());
    if (!isOurs()) {
        file_ = unusedNameIn(folder_);
    } else if (text == text_) {
        return;
    }
    document_->writeTo(file_);
    text_ = text;
}

void SafetyCopy::remove() {
    std::error_code ignored;
    if (isOurs()) std::filesystem::remove(file_, ignored);
    file_.clear();
}

bool SafetyCopy::isOurs() const {
    std::error_code ignored;
    if (file_.empty() || std::filesystem::equivalent(file_, document_->file(), ignored)) return false;
    try {
        return readFile(file_, text_.size()) == text_;
    } catch (const FileError&) {
        return false;
    }
}

} // namespace redoubt
