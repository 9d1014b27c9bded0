#include "client/desktop/editor/saving.hpp"

#include "client/desktop/app/dialogs.hpp"
#include "client/desktop/store/own_levels.hpp"
#include "shared/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace redoubt {
namespace {

constexpr int longestPath = 250;

std::string shown(const std::filesystem::path& path) {
    return visibleText(path.string(), longestPath);
}

void write(AppContext& context, LevelDocument& document, const std::filesystem::path& file,
           const std::function<void()>& then) {
    try {
        document.saveAs(file);
    } catch (const std::runtime_error& error) {
        openDialog(context, "Not saved", visibleText(error.what(), 2 * longestPath));
        return;
    }
    if (then) then();
}

std::string_view warningOf(Overwrite overwrite) {
    switch (overwrite) {
    case Overwrite::DigitFile: return "is a digit file. Saving would rewrite it in Redoubt's format.";
    case Overwrite::NewerVersion: return "has been changed by another program.";
    default: return "is already there.";
    }
}

void saveTo(AppContext& context, LevelDocument& document, const std::filesystem::path& file,
            const std::function<void()>& then) {
    const Overwrite overwrite = document.overwriteAt(file);
    if (overwrite == Overwrite::Nothing) {
        write(context, document, file, then);
        return;
    }
    openDialog(context, "Replace the file?",
               fmt::format("{} {}", shown(file.filename()), warningOf(overwrite)),
               {{"Another name", [&context, &document, then] { saveDocumentAs(context, document, then); }},
                {"Replace", [&context, &document, file, then] { write(context, document, file, then); }},
                {"Cancel"}});
}

} // namespace

void saveDocument(AppContext& context, LevelDocument& document, const std::function<void()>& then) {
    if (document.file().empty()) {
        saveDocumentAs(context, document, then);
    } else {
        saveTo(context, document, document.file(), then);
    }
}

void saveDocumentAs(AppContext& context, LevelDocument& document, const std::function<void()>& then) {
    std::string suggestion = document.level().name;
    std::ranges::replace(suggestion, '/', '-');
    const auto accept = [&context, &document, then](const std::string& typed) {
        const std::string name = visibleText(typed, longestPath).empty() ? "Untitled" : typed;
        saveTo(context, document, levelPathFor(name, ownLevelsFolder(context.folders)), then);
    };
    openPrompt(context, {"Save as",
                         fmt::format("A path, or a name to keep it under in\n{}",
                                     shown(ownLevelsFolder(context.folders))),
                         TextEdit{longestPath, suggestion}, accept});
}

void leaveDocument(AppContext& context, LevelDocument& document, const std::function<void()>& then) {
    if (!document.hasUnsavedWork()) {
        then();
        return;
    }
    openDialog(context, "Save your changes?",
               fmt::format("The changes to \"{}\" are not saved.", document.title()),
               {{"Save", [&context, &document, then] { saveDocument(context, document, then); }},
                {"Discard", then},
                {"Cancel"}});
}

} // namespace redoubt
