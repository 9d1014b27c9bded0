#pragma once

#include "client/desktop/play/launch.hpp"
#include "client/desktop/ui/ui.hpp"

namespace redoubt {

/// Offers the levels that the user has made in place of the usual ones.
class OwnLevelRow {
public:
    explicit OwnLevelRow(const UserFolders& folders);

    /// Choosing a level also gives `game` a mode that the level can be played in.
    void add(Ui& ui, Rect& area, OwnGame& game);

private:
    void choose(int index, OwnGame& game);

    std::vector<std::filesystem::path> files_;
    int chosen_{};        ///< From 1; 0 for the usual levels.
    std::string problem_; ///< Why the chosen file cannot be played.
};

} // namespace redoubt
