#pragma once

#include "shared/level/level.hpp"

#include <vector>

namespace redoubt {

struct Place {
    Point centre;
    Team team{};

    bool operator==(const Place&) const = default;
};

/// A level made ready for one mode: only what that mode uses, with nothing left out.
struct Layout {
    Terrain terrain;                 ///< Cleared under every place.
    std::vector<Place> spawns;       ///< Never empty. With two teams, each has its own and none is None.
    std::vector<Point> enemyEntries; ///< Co-op only, from left to right.
    std::vector<Place> bases;        ///< Gold's in co-op; Gold's, then Teal's in siege.
    std::vector<Place> flags;        ///< Gold's, then Teal's in capture the flag.

    bool operator==(const Layout&) const = default;
};

/// Fills in the classic places where the level has no marker, and adds spawns if `seats` need more.
Layout layOut(const Level& level, Mode mode, int seats);

} // namespace redoubt
