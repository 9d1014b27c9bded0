#pragma once

#include "protocol/frame.hpp"
#include "shared/world.hpp"

#include <memory>
#include <utility>
#include <vector>

namespace redoubt {

/// The recent worlds of one match, which both sides keep as baselines. Forgotten worlds give their storage to
/// new ones, so a steady game allocates nothing and stays in the processor's cache.
class WorldHistory {
public:
    /// Stores a copy as the world of a frame later than all others. It stays where it is until it is
    /// forgotten.
    World& add(Frame frame, const World& world);
    void dropNewest() { --held_; }

    /// Null if it is not held.
    const World* find(Frame frame) const;

    /// The worlds just before and just after a moment. Beyond either end, both are the world at that end.
    /// The history must not be empty.
    std::pair<const World*, const World*> around(double frame) const;

    void forgetBefore(Frame frame);
    void clear() { held_ = 0; }

private:
    struct Entry {
        Frame frame{};
        std::unique_ptr<World> world;
    };

    std::vector<Entry> entries_; ///< The first `held_` in order of frame, then spare ones.
    std::size_t held_{};
};

} // namespace redoubt
