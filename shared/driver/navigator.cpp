#include "shared/driver/navigator.hpp"

#include "shared/driver/sight.hpp"
#include "shared/sim/movement.hpp"

namespace redoubt::bot {
namespace {

constexpr Tick reconsiderTicks = 24;
constexpr Tick pathLifetime = 5 * ticksPerSecond;
constexpr int usualEffort = 200;
constexpr int effortPerTick = 40;
constexpr int greatestEffort = maxFieldTiles * maxFieldTiles;

/// Turning this early still ends in the right lane.
constexpr int turnAhead = 12;

/// Long enough to shoot away a tile of brick.
constexpr Tick diggingTicks = 50;
constexpr Tick queueingTicks = 16;

Direction directionOfLeg(const Path& path) {
    return mainDirectionOf(path.corners[path.corners.size() - 2] - path.corners.back());
}

bool hasLeg(const Path& path) {
    return path.corners.size() > 1;
}

bool isOffLeg(const Path& path, Point position) {
    const Direction direction = directionOfLeg(path);
    return distanceAside(position, direction, path.corners.back()) > unitsPerTile / 2 ||
           distanceAhead(position, direction, path.corners.back()) > unitsPerBlock;
}

} // namespace

Input Navigator::follow(const Outlook& outlook, Dice& dice) {
    passCorners(outlook.self.position);
    watchProgress(outlook, dice);
    if (isBreakingAway(outlook.now())) return {.steering = toward(detour_)};
    if (outlook.now() >= std::max(reconsiderAt_, restUntil_)) reconsider(outlook, dice);
    return hasLeg(path_) ? alongLeg(outlook) : atEnd(outlook);
}

/// The further off a goal is, the more it may move before the path is out of date.
void Navigator::reconsider(const Outlook& outlook, Dice& dice) {
    reconsiderAt_ = outlook.now() + reconsiderTicks;
    const Goal goal = withFlanking(outlook, chooseGoal(outlook), dice);
    const Point position = outlook.self.position;
    const int drift = walkingDistance(goal.place, goal_.place);
    const bool sameGoal = goal.errand == goal_.errand && drift <= walkingDistance(position, goal.place) / 3;
    const bool usable =
        hasLeg(path_) && !isOffLeg(path_, position) && outlook.now() < plannedAt_ + pathLifetime;
    goal_.urgent = goal.urgent;
    if (!sameGoal || !usable) plan(outlook, goal, dice);
}

/// Each life's raid goes by way of another place, or all bots would meet in the middle of the field.
Goal Navigator::withFlanking(const Outlook& outlook, const Goal& goal, Dice& dice) {
    if (!goal.raid) return goal;
    const Point position = outlook.self.position;
    if (flankChosenFor_ != outlook.self.since) {
        flankChosenFor_ = outlook.self.since;
        const Direction onward = mainDirectionOf(goal.place - position);
        const int depth = (along(position, onward) + 2 * along(goal.place, onward)) / 3;
        flank_ = pointAt(onward, depth, dice.below(across(outlook.world.terrain.size(), onward)));
    }
    if (flank_ && (within(passingReach, position, *flank_) || within(2 * passingReach, position, goal.place)))
        flank_.reset();
    return flank_ ? Goal{Errand::Pass, *flank_} : goal;
}

/// A search that gets little nearer has met a dead end, and the next ones look further. Each is
/// followed by a rest in proportion to its effort, so that even a goal that cannot be reached costs little.
void Navigator::plan(const Outlook& outlook, const Goal& goal, Dice& dice) {
    const int effort = std::max(effort_, usualEffort);
    goal_ = goal;
    path_ = searchPath(outlook, goal, effort, dice);
    plannedAt_ = outlook.now();
    restUntil_ = outlook.now() + path_.effort / effortPerTick;
    if (path_.corners.empty()) return;

    const int gain = walkingDistance(path_.corners.back(), goal.place) -
                     walkingDistance(path_.corners.front(), goal.place);
    if (path_.complete) {
        effort_ = effort * 3 / 4;
    } else if (gain < 3 * unitsPerBlock) {
        effort_ = std::min(4 * effort, greatestEffort);
    }
    if (path_.hopeless) {
        outOfReach_ = goal.place;
        flank_.reset();
    }
}

/// A tank that gets nowhere first looks for another way, and then tries any.
void Navigator::watchProgress(const Outlook& outlook, Dice& dice) {
    const Tank& tank = outlook.world.tanks[outlook.seat];
    const bool waiting = !hasLeg(path_) && path_.complete && goal_.errand != Errand::Hunt;
    if (waiting || !within(unitsPerTile / 2, tank.position, lastPosition_) ||
        outlook.now() < tank.stunnedUntil) {
        lastPosition_ = tank.position;
        lastProgress_ = outlook.now();
        return;
    }
    const bool digging =
        !isGroundClear(outlook.world.terrain, outlook.match.layout, moved(tank.position, tank.facing, 1));
    if (outlook.now() < lastProgress_ + outlook.lag + (digging ? diggingTicks : queueingTicks)) return;

    lastProgress_ = outlook.now();
    path_.corners.clear();
    reconsiderAt_ = outlook.now();
    if (dice.percent(35)) {
        detour_ = directions[dice.below(directions.size())];
        detourUntil_ = outlook.now() + dice.between(12, 36);
    }
}

void Navigator::passCorners(Point position) {
    while (hasLeg(path_)) {
        const Point corner = path_.corners[path_.corners.size() - 2];
        const int left = distanceAhead(position, directionOfLeg(path_), corner);
        if (left > turnAhead || !within(unitsPerBlock, position, corner)) return;
        path_.corners.pop_back();
        if (!hasLeg(path_) && goal_.errand != Errand::Bombard)
            reconsiderAt_ = std::min(reconsiderAt_, plannedAt_ + reconsiderTicks / 2);
    }
}

Input Navigator::alongLeg(const Outlook& outlook) const {
    const Point position = outlook.self.position;
    const Point corner = path_.corners[path_.corners.size() - 2];
    Direction direction = directionOfLeg(path_);
    const bool offLane = distanceAside(position, direction, corner) > unitsPerTile / 2;
    direction = directionOn(isVertical(direction) != offLane, corner - position);

    const int reach = std::min(distanceAhead(position, direction, corner) + halfTank, 3 * unitsPerBlock);
    const Sight sight = look(outlook.world.terrain, inLane(position, direction), direction, reach);
    return {.steering = toward(direction), .fire = !offLane && sight.clear < sight.open};
}

Input Navigator::atEnd(const Outlook& outlook) const {
    const Point offset = goal_.place - outlook.self.position;
    if (!path_.complete || within(unitsPerTile, offset, {})) return {};
    const Direction direction = mainDirectionOf(offset);
    if (goal_.errand != Errand::Bombard) return {.steering = toward(direction)};
    return {.steering = direction == outlook.self.facing ? Steering::None : toward(direction), .fire = true};
}

} // namespace redoubt::bot
