#pragma once

#include "client/desktop/draw/canvas.hpp"
#include "shared/events.hpp"
#include "shared/scene.hpp"

#include <memory>
#include <span>
#include <vector>

namespace redoubt {

struct Viewpoint {
    std::vector<TankId> ownSeats; ///< Up to two. On a large field two get half of the picture each.
    TankId followed = nobody;     ///< With no seat of one's own. Nobody: the whole field, or the leader.
    bool hud = true;              ///< Without it, only the field, filling the area: for behind a menu.
    bool scoreboard{};
    bool banners = true; ///< The countdown and the outcome.
    bool nameTags = true;
};

/// A whole match: field, effects, HUD, kill feed, minimap, banners and scoreboard.
class MatchView {
public:
    MatchView();
    MatchView(MatchView&&) noexcept;
    MatchView& operator=(MatchView&&) noexcept;
    ~MatchView();

    /// Starts the explosions and the lines of the kill feed. Give each event once.
    void notice(std::span<const Event> events, const Scene& scene);

    /// Moves effects, animations and cameras on. Not called, they stand still.
    void advance(double seconds);

    /// Forgets effects, feed and cameras: for a new match, or after a jump in a replay.
    void reset();

    void draw(Canvas& canvas, Rect area, const Scene& scene, const Viewpoint& viewpoint);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace redoubt
