#pragma once

#include "platform/time.hpp"
#include "shared/input.hpp"

#include <utility>

namespace redoubt {

/// Carries one player's keys from the frames, in which they change, to the ticks, which sample them.
class InputLatch {
public:
    void set(Input input, Instant now) {
        if (input.steering != Steering::None && input.steering != held_.steering)
            tapped_.steering = input.steering;
        tapped_.fire |= input.fire && !held_.fire;
        held_ = input;
        setAt_ = now;
    }

    /// A press counts once even if it is already over. Keys that a blocked window cannot vouch for are let
    /// go.
    Input take(Instant now) {
        if (now - setAt_ > std::chrono::seconds{1}) *this = {};
        const Input tapped = std::exchange(tapped_, {});
        return {tapped.steering != Steering::None ? tapped.steering : held_.steering,
                tapped.fire || held_.fire};
    }

private:
    Input held_;
    Input tapped_;
    Instant setAt_;
};

} // namespace redoubt
