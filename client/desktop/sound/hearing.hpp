#pragma once

#include "client/desktop/sound/sounds.hpp"
#include "shared/events.hpp"
#include "shared/scene.hpp"

#include <span>
#include <vector>

namespace redoubt {

struct Heard {
    Cue cue{};
    float loudness = 1; ///< 0 to 1.
    float pan{};        ///< -1 left to 1 right.
};

/// Decides what the players at this machine hear of a match.
class Hearing {
public:
    /// Each cue at most once, from where it is loudest.
    std::vector<Heard> listen(std::span<const Event> events, const Scene& scene,
                              std::span<const TankId> listeners);

private:
    struct Ear {
        TankId seat{};
        Spot place; ///< Where its tank was last seen.
    };

    Heard from(Spot source, Cue cue, const Scene& scene) const;

    std::vector<Ear> ears_;
    int countdown_{};
};

} // namespace redoubt
