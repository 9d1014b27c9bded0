#pragma once

#include "shared/driver/path_search.hpp"

namespace redoubt::bot {

/// Keeps a goal and a path to it, renews them as seldom as it can, and follows the path.
class Navigator {
public:
    /// The keys that lead on, with fire where brick or a base is to be shot.
    Input follow(const Outlook& outlook, Dice& dice);

    bool isUrgent() const { return goal_.urgent; }

private:
    void reconsider(const Outlook& outlook, Dice& dice);
    void plan(const Outlook& outlook, const Goal& goal, Dice& dice);
    void watchProgress(const Outlook& outlook, Dice& dice);
    void passCorners(Point position);
    Input alongLeg(const Outlook& outlook) const;
    Input atEnd(const Outlook& outlook) const;

    Goal goal_;
    Path path_;
    Tick reconsiderAt_{};
    Tick plannedAt_{};
    int effort_{};

    Point lastPosition_;
    Tick lastProgress_{};
    Tick detourUntil_{};
    Direction detour_{};
};

} // namespace redoubt::bot
