#pragma once

#include "shared/driver/path_search.hpp"

#include <optional>

namespace redoubt::bot {

/// Keeps a goal and a path to it, renews them as seldom as it can, and follows the path.
class Navigator {
public:
    /// The keys that lead on, with fire where brick or a base is to be shot.
    Input follow(const Outlook& outlook, Dice& dice);

    bool isUrgent() const { return goal_.urgent; }
    Point outOfReach() const { return outOfReach_; }

    /// It is getting out of a jam or a stand-off, and should not be turned back into it.
    bool isBreakingAway(Tick now) const { return now < detourUntil_; }

private:
    void reconsider(const Outlook& outlook, Dice& dice);
    Goal withFlanking(const Outlook& outlook, const Goal& goal, Dice& dice);
    void plan(const Outlook& outlook, const Goal& goal, Dice& dice);
    void watchProgress(const Outlook& outlook, Dice& dice);
    void passCorners(Point position);
    Input alongLeg(const Outlook& outlook) const;
    Input atEnd(const Outlook& outlook) const;

    Goal goal_;
    Path path_;
    Tick reconsiderAt_{};
    Tick plannedAt_{};
    Tick restUntil_{};
    int effort_{};
    Point outOfReach_;

    std::optional<Point> flank_;
    Tick flankChosenFor_ = -1; ///< The start of that life.

    Point lastPosition_;
    Tick lastProgress_{};
    Tick detourUntil_{};
    Direction detour_{};
};

} // namespace redoubt::bot
