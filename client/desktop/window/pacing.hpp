#pragma once

#include "platform/time.hpp"

namespace redoubt {

struct Activity {
    bool focused{};
    bool idle{};
    bool moving{};    ///< The picture has changed in the last moments.
    int frameLimit{}; ///< 0: the display sets the pace.
};

/// The least time from the start of one turn of the window's loop to the next.
constexpr Duration turnPeriod(const Activity& activity) {
    constexpr int withoutFocus = 15;
    constexpr int asleep = 10;
    constexpr int still = 60;
    constexpr int fastestDisplay = 360; // For a hidden window, which no display holds back.

    int rate = activity.frameLimit == 0 ? fastestDisplay : activity.frameLimit;
    if (!activity.moving) rate = activity.focused && !activity.idle ? still : asleep;
    if (activity.moving && !activity.focused) rate = withoutFocus;
    return fromSeconds(1.0 / rate);
}

} // namespace redoubt
