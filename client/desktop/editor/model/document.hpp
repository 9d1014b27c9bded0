#pragma once

#include "shared/level/check.hpp"
#include "shared/level/layout.hpp"
#include "shared/level/level.hpp"

#include <cstdint>
#include <deque>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace redoubt {

inline constexpr std::size_t maxUndoSteps = 500;

/// What saving to a path would destroy.
enum class Overwrite : std::uint8_t { Nothing, DigitFile, AnotherFile, NewerVersion };

/// A level that is being edited: its history, its problems and its file.
class LevelDocument {
public:
    /// An empty field of the classic size.
    LevelDocument();

    /// `level` has no file yet, and counts as saved until it is changed.
    explicit LevelDocument(Level level);

    /// Reads any format. If there is no such file, starts an empty field that will be saved there.
    /// Throws LevelError or FileError.
    explicit LevelDocument(const std::filesystem::path& file);

    const Level& level() const { return history_[present_]; }

    /// The level's name, or else its file's.
    std::string title() const;

    /// One step of the history, unless it changes nothing.
    void change(Level changed);
    bool canUndo() const { return present_ > 0; }
    bool canRedo() const { return present_ + 1 < history_.size(); }
    void undo();
    void redo();

    /// The mode that the level is shown and tried in: the chosen one, or else the first that it is meant for.
    Mode mode() const { return mode_; }
    /// Goes round the modes that the level allows.
    void chooseNextMode(int step);
    const Layout& layout() const { return layout_; }
    /// In mode() and in every mode that the level is meant for.
    const std::vector<Problem>& problems() const { return problems_; }

    bool hasUnsavedWork() const { return level() != saved_; }
    /// Empty until it has one.
    const std::filesystem::path& file() const { return file_; }
    bool isInFile() const { return !textInFile_.empty(); }
    Overwrite overwriteAt(const std::filesystem::path& file) const;
    /// In our format, and atomically. Throws FileError, and then nothing has changed.
    void writeTo(const std::filesystem::path& file) const;
    /// The same, and `file` becomes the document's own.
    void saveAs(const std::filesystem::path& file);

private:
    void review();

    std::deque<Level> history_;
    std::size_t present_{};
    std::optional<Mode> chosenMode_;
    Mode mode_{};
    Layout layout_;
    std::vector<Problem> problems_;

    Level saved_;
    std::filesystem::path file_;
    std::string textInFile_; ///< When it was last read or written.
};

/// The file that a user means: a bare name is in `folder`, and a new file there ends in ".txt".
std::filesystem::path levelPathFor(std::string_view typed, const std::filesystem::path& folder);

} // namespace redoubt
