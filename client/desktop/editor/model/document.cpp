#include "client/desktop/editor/model/document.hpp"

#include "levels/level_file.hpp"
#include "platform/files.hpp"
#include "shared/level/blocks.hpp"
#include "shared/level/format.hpp"
#include "shared/text.hpp"

#include <algorithm>
#include <cstdlib>

namespace redoubt {
namespace {

bool isMissing(const std::filesystem::path& file) {
    std::error_code ignored;
    return std::filesystem::status(file, ignored).type() == std::filesystem::file_type::not_found;
}

std::vector<Mode> allowedModes(const Level& level) {
    constexpr auto all = allOf<Mode>();
    return level.modes.empty() ? std::vector<Mode>{all.begin(), all.end()} : level.modes;
}

} // namespace

LevelDocument::LevelDocument() : LevelDocument(Level{.terrain = {classicFieldTiles, classicFieldTiles}}) {}

LevelDocument::LevelDocument(Level level) : history_{level}, saved_(std::move(level)) {
    review();
}

LevelDocument::LevelDocument(const std::filesystem::path& file) : LevelDocument() {
    file_ = file;
    if (isMissing(file)) return;
    const LevelFile read{file};
    history_.front() = saved_ = read.level;
    textInFile_ = read.text;
    review();
}

std::string LevelDocument::title() const {
    const std::string name =
        level().name.empty() ? visibleText(file_.stem().string(), maxLevelName) : level().name;
    return name.empty() ? "Untitled" : name;
}

void LevelDocument::change(Level changed) {
    if (changed == level()) return;
    history_.resize(present_ + 1);
    history_.push_back(std::move(changed));
    if (history_.size() > maxUndoSteps + 1) history_.pop_front();
    present_ = history_.size() - 1;
    review();
}

void LevelDocument::undo() {
    if (canUndo()) --present_;
    review();
}

void LevelDocument::redo() {
    if (canRedo()) ++present_;
    review();
}

void LevelDocument::chooseNextMode(int step) {
    const std::vector modes = allowedModes(level());
    const auto place = std::ranges::find(modes, mode_) - modes.begin();
    chosenMode_ = modes[(place + std::ssize(modes) + step) % modes.size()];
    review();
}

Overwrite LevelDocument::overwriteAt(const std::filesystem::path& file) const {
    if (isMissing(file)) return Overwrite::Nothing;
    std::error_code ignored;
    const bool own = std::filesystem::equivalent(file, file_, ignored);
    try {
        const std::string text = LevelFile{file}.text;
        if (isDigitFile(text)) return Overwrite::DigitFile;
        if (own && text == textInFile_) return Overwrite::Nothing;
    } catch (const std::runtime_error&) {
        return Overwrite::AnotherFile;
    }
    return own ? Overwrite::NewerVersion : Overwrite::AnotherFile;
}

void LevelDocument::writeTo(const std::filesystem::path& file) const {
    // If the folder cannot be made, writing says why.
    std::error_code ignored;
    std::filesystem::create_directories(file.parent_path(), ignored);
    writeFileAtomically(file, formatLevel(level()));
}

void LevelDocument::saveAs(const std::filesystem::path& file) {
    writeTo(file);
    file_ = file;
    saved_ = level();
    textInFile_ = formatLevel(saved_);
}

void LevelDocument::review() {
    const std::vector intended = intendedModes(level());
    const bool choiceHolds = chosenMode_ && std::ranges::count(allowedModes(level()), *chosenMode_) != 0;
    mode_ = choiceHolds ? *chosenMode_ : intended.front();
    layout_ = layOut(level(), mode_, minSeatsFor(mode_));

    Level checked = level();
    checked.modes = intended;
    std::erase(checked.modes, mode_);
    checked.modes.insert(checked.modes.begin(), mode_);
    problems_ = problemsOf(checked);
}

std::filesystem::path levelPathFor(std::string_view typed, const std::filesystem::path& folder) {
    const char* home = std::getenv("HOME");
    if (typed.starts_with("~/") && home != nullptr) return std::filesystem::path{home} / typed.substr(2);
    if (typed.find('/') != std::string_view::npos) return typed;
    std::filesystem::path file = folder / typed;
    if (file.extension() != ".txt" && isMissing(file)) file += ".txt";
    return file;
}

} // namespace redoubt
