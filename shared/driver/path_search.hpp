#pragma once

#include "shared/driver/goals.hpp"

#include <vector>

namespace redoubt::bot {

struct Path {
    std::vector<Point> corners; ///< Where it starts, turns and ends, from the last to the first.
    bool complete{};            ///< Otherwise it ends as near to the goal as the search got.
    bool hopeless{};            ///< Every way was tried.
    int effort{};               ///< The crossings that were looked at.
};

/// A* over the crossings of lanes, through brick where shooting is quicker than going round.
/// Looks at no more than `effort` crossings. `dice` chooses among paths that are equally good.
Path searchPath(const Outlook& outlook, const Goal& goal, int effort, Dice& dice);

} // namespace redoubt::bot
