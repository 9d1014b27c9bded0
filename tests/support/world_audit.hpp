#pragma once

#include "protocol/match_observer.hpp"

#include <deque>
#include <map>
#include <memory>

namespace redoubt {

/// Holds every world that a client decodes against the one that the server had at that tick.
class WorldAudit {
public:
    /// Also passes everything on to `next`, if there is one.
    std::unique_ptr<MatchObserver> watchServer(std::unique_ptr<MatchObserver> next = {});
    std::unique_ptr<MatchObserver> watchClient();

    /// The newest world of the match that ticked last. Null before the first tick.
    const World* serverWorld() const { return newest_; }

    std::uint64_t compared() const { return compared_; }
    std::uint64_t different() const { return different_; }

private:
    class ServerWatcher;
    class ClientWatcher;

    struct Recent {
        std::deque<World> worlds; ///< Of the last seconds, one for each tick.
        std::uint64_t touched{};
    };

    void store(std::uint64_t seed, const World& world);
    void compare(std::uint64_t seed, const World& world);

    std::map<std::uint64_t, Recent> matches_; ///< By their seeds.
    const World* newest_{};
    std::uint64_t stored_{};
    std::uint64_t compared_{};
    std::uint64_t different_{};
};

} // namespace redoubt
