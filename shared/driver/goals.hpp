#pragma once

#include "shared/driver/outlook.hpp"

namespace redoubt::bot {

enum class Errand : std::uint8_t {
    Reach,   ///< Drive onto the place.
    Pass,    ///< Come within a few blocks of it.
    Hunt,    ///< Get a clear shot at the tank there.
    Bombard, ///< Get a shot at the base there, through brick if need be.
};

inline constexpr int passingReach = 3 * unitsPerBlock;

struct Goal {
    Errand errand{};
    Point place;
    bool urgent{}; ///< Not to be left for a fight that can be avoided.
    bool raid{};   ///< In the other team's home, and best come at from the side.
};

/// What is most worth doing, by the mode's objective.
Goal chooseGoal(const Outlook& outlook);

} // namespace redoubt::bot
