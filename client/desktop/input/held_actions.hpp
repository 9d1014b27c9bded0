#pragma once

#include "client/desktop/input/bindings.hpp"
#include "shared/input.hpp"

#include <vector>

namespace redoubt {

/// What is being held, in the order of pressing. It follows events and never polls, so it knows nothing of
/// keys that were pressed in another window or on another screen.
class HeldActions {
public:
    /// A lone player has both sets of keys and every pad.
    explicit HeldActions(int players) : players_(players) {}

    void apply(const BoundAction& change);
    void releaseAll() { held_.clear(); }

    /// The newest direction wins.
    Input inputOf(int player) const;
    bool holds(Action action) const;

private:
    int players_;
    std::vector<BoundAction> held_;
};

} // namespace redoubt
