#pragma once

#include "shared/driver/outlook.hpp"

namespace redoubt::bot {

enum class Errand : std::uint8_t {
    Reach,   ///< Drive onto the place.
    Hunt,    ///< Get a clear shot at the tank there.
    Bombard, ///< Get a shot at the base there, through brick if need be.
};

struct Goal {
    Errand errand{};
    Point place;
    bool urgent{}; ///< Not to be left for a fight that can be avoided.
};

/// What is most worth doing, by the mode's objective.
Goal chooseGoal(const Outlook& outlook);

} // namespace redoubt::bot
