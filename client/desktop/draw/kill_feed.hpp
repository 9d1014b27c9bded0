#pragma once

#include "client/desktop/draw/canvas.hpp"
#include "shared/events.hpp"
#include "shared/scene.hpp"

#include <deque>
#include <string>

namespace redoubt {

/// The last few kills, and what happened to flags and bases.
class KillFeed {
public:
    struct Party {
        std::string name;
        Colour colour = palette::dim;
    };

    struct Line {
        Party actor;
        std::string_view verb; ///< Empty for a kill, which shows a shell.
        Party object;
        double age{};
    };

    void notice(const Event& event, const Scene& scene);
    void advance(double seconds);

    /// As many of the newest as fit, from the top of `area` down.
    void draw(Canvas& canvas, Rect area, Align side, float opacity = 1) const;

    const std::deque<Line>& lines() const { return lines_; }

private:
    std::deque<Line> lines_;
};

} // namespace redoubt
