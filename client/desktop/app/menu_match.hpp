#pragma once

#include "client/desktop/draw/match_view.hpp"
#include "shared/driver/driver.hpp"
#include "shared/sim/step.hpp"

#include <optional>

namespace redoubt {

/// The match behind the menus. It needs no server, and moves only when it is told to.
class MenuMatch {
public:
    explicit MenuMatch(std::uint64_t seed);

    void advance(double seconds);
    void draw(Canvas& canvas);

private:
    void start();
    void tick(std::span<const SeatChange> changes = {});

    std::uint64_t seed_;
    std::optional<Match> match_;
    World world_;
    std::vector<Driver> drivers_;
    Scene previous_;
    Scene current_;
    double ticksDue_{};
    MatchView view_;
};

} // namespace redoubt
