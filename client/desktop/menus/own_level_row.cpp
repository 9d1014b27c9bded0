#include "client/desktop/menus/own_level_row.hpp"

#include "client/desktop/forms/form_rows.hpp"
#include "client/desktop/store/own_levels.hpp"
#include "levels/catalog.hpp"
#include "levels/level_file.hpp"
#include "shared/text.hpp"

#include <algorithm>

namespace redoubt {

OwnLevelRow::OwnLevelRow(const UserFolders& folders) {
    try {
        files_ = ownLevelFiles(folders);
    } catch (const std::runtime_error& error) {
        problem_ = error.what();
    }
}

void OwnLevelRow::add(Ui& ui, Rect& area, OwnGame& game) {
    if (game.levels.empty() && problem_.empty()) chosen_ = 0;
    std::string value =
        chosen_ == 0 ? "Built in" : visibleText(files_[chosen_ - 1].stem().string(), maxLevelName);
    if (!problem_.empty()) value = "× " + value;
    const std::function<void(int)> change = [this, &game](int step) {
        choose(cycled(chosen_, step, 0, static_cast<int>(files_.size())), game);
    };
    addChoice(ui, cutRow(area), "Levels", value, files_.empty() && problem_.empty() ? nullptr : change);
    ui.hint(problem_.empty() ? "The built-in levels, or one that you made in the editor" : problem_);
}

void OwnLevelRow::choose(int index, OwnGame& game) {
    chosen_ = index;
    problem_.clear();
    game.levels.clear();
    game.options.firstRound = 0;
    if (index == 0) return;
    try {
        Level level = loadLevel(files_[index - 1]);
        const std::vector<Mode> modes = intendedModes(level);
        const auto mode = std::ranges::find_if(modes, [&](Mode each) { return isPlayable(level, each); });
        if (mode == modes.end()) {
            problem_ = "This level cannot be played yet. The editor shows why";
            return;
        }
        if (*mode != game.options.mode) game.options = usualOptionsFor(*mode);
        game.levels.push_back(std::move(level));
    } catch (const std::runtime_error& error) {
        problem_ = error.what();
    }
}

} // namespace redoubt
