#include "shared/driver/path_search.hpp"

#include "shared/driver/sight.hpp"

#include <functional>
#include <limits>
#include <queue>

namespace redoubt::bot {
namespace {

constexpr int stepCost = 2;
constexpr int turnCost = 2;
constexpr int brickCost = 5;
constexpr int tankCost = 16;
constexpr int impassable = -1;

/// Overrating the way that is left makes the search much shorter and its paths a little longer.
constexpr int costPerTileLeft = 3;

constexpr int firingDistance = 3 * unitsPerBlock;

/// Shots along a lane never remove an outer piece whose inner neighbour is gone.
int costOfTile(Tile tile, unsigned inner, Direction direction) {
    if (!tile.blocksTanks()) return 0;
    if (tile.material() != Material::Brick) return impassable;
    const unsigned shift = isVertical(direction) ? 1 : 2;
    const unsigned met = tile.pieces() & inner;
    const unsigned outer = (inner & 1U) != 0 ? met << shift : met >> shift;
    return tile.pieces() == (tile.pieces() & (met | outer)) ? brickCost : impassable;
}

class Search {
public:
    Search(const Outlook& outlook, const Goal& goal, Direction firstTried)
        : outlook_(outlook), goal_(goal), firstTried_(firstTried),
          width_(outlook.world.terrain.columns() + 1), nodes_(width_ * (outlook.world.terrain.rows() + 1)) {
        markTraffic();
    }

    Path run(int effort) {
        const Direction facing = outlook_.self.facing;
        const Point start = inLane(inLane(outlook_.self.position, facing), clockwise(facing));
        if (!isInside(start)) return {};
        offer(start, 1, facing);

        Point nearest = start;
        int spent = 0;
        while (!open_.empty() && spent < effort) {
            const Point point = placeOfEntry(open_.top());
            open_.pop();
            if (nodeAt(point).done) continue;
            nodeAt(point).done = true;
            ++spent;
            if (isGoal(point))
                return {.corners = cornersBetween(start, point), .complete = true, .effort = spent};
            if (tilesLeft(point) < tilesLeft(nearest)) nearest = point;
            expand(point);
        }
        return {.corners = cornersBetween(start, nearest), .hopeless = open_.empty(), .effort = spent};
    }

private:
    struct Node {
        std::uint16_t cost; ///< 0: not reached yet.
        Direction arrival;
        bool done : 1;
        bool crowded : 1;
    };

    /// The estimate of the whole way, then the later offer before the earlier, then column and row.
    using Entry = std::uint64_t;

    static Point placeOfEntry(Entry entry) {
        return {static_cast<int>(entry >> 8U & 0xffU) * unitsPerTile,
                static_cast<int>(entry & 0xffU) * unitsPerTile};
    }

    bool isInside(Point point) const {
        const Point size = outlook_.world.terrain.size();
        return point.x > 0 && point.y > 0 && point.x < size.x && point.y < size.y;
    }

    Node& nodeAt(Point point) { return nodes_[tileOf(point.y) * width_ + tileOf(point.x)]; }
    int tilesLeft(Point point) const { return walkingDistance(point, goal_.place) / unitsPerTile; }

    /// Tanks close by are driven round. Those further off will have moved.
    void markTraffic() {
        for (TankId id = 0; id < outlook_.tankCount(); ++id) {
            const Point centre = outlook_.world.tanks[id].position;
            if (!within(firingDistance, centre, outlook_.self.position)) continue;
            if (id == outlook_.seat || !isOnField(outlook_.world.tanks[id])) continue;
            const Cell first = cellAt(centre - Point{unitsPerTile, unitsPerTile});
            const Cell last = cellAt(centre + Point{unitsPerBlock - 1, unitsPerBlock - 1});
            for (int row = first.row; row <= last.row; ++row) {
                for (int column = first.column; column <= last.column; ++column) {
                    const Point point{column * unitsPerTile, row * unitsPerTile};
                    if (isInside(point)) nodeAt(point).crowded = true;
                }
            }
        }
    }

    bool isGoal(Point point) const {
        if (goal_.errand == Errand::Reach) return within(unitsPerTile / 2 + 1, point, goal_.place);
        if (goal_.errand == Errand::Pass) return within(passingReach - unitsPerTile, point, goal_.place);
        if (!within(firingDistance + 1, point, goal_.place)) return false;
        const Direction direction = mainDirectionOf(goal_.place - point);
        if (distanceAside(point, direction, goal_.place) > unitsPerTile / 2) return false;
        if (endangersBase(outlook_, point, direction)) return false;

        // A base is worth the wait even behind a shovel's concrete.
        const int cover = goal_.errand == Errand::Bombard ? unitsPerBlock : tankHitReach;
        const int distance = distanceAhead(point, direction, goal_.place) - cover;
        if (distance < 0) return false;
        const Sight sight = look(outlook_.world.terrain, point, direction, distance);
        return (goal_.errand == Errand::Bombard ? sight.open : sight.clear) == distance;
    }

    int costOfStep(Point from, Direction direction, Point to) const {
        const int entered = along(to, direction) + signOf(direction) * unitsPerTile / 2;
        const auto [first, second] =
            tilesOfLane(outlook_.world.terrain, direction, entered, across(to, direction));
        for (const Place& base : outlook_.match.layout.bases) {
            if (within(unitsPerBlock, to, base.centre)) return impassable;
        }
        if (!first.blocksTanks() && !second.blocksTanks()) return stepCost;

        const auto [firstInner, secondInner] = innerPieces(direction);
        const auto [lower, higher] = std::minmax(
            {costOfTile(first, firstInner, direction), costOfTile(second, secondInner, direction)});
        if (lower == impassable || endangersBase(outlook_, from, direction)) return impassable;
        const Point* base = outlook_.ownBase();
        const bool homeWall = base != nullptr && within(unitsPerBlock + unitsPerTile, to, *base);
        return stepCost + (homeWall ? 10 : 1) * higher;
    }

    void expand(Point from) {
        const Node node = nodeAt(from);
        Direction direction = firstTried_;
        for (std::size_t tried = 0; tried < directions.size(); ++tried, direction = clockwise(direction)) {
            const Point to = moved(from, direction, unitsPerTile);
            if (!isInside(to) || nodeAt(to).done) continue;
            const int cost = costOfStep(from, direction, to);
            if (cost == impassable) continue;
            const int extra =
                (direction == node.arrival ? 0 : turnCost) + (nodeAt(to).crowded ? tankCost : 0);
            offer(to, node.cost + cost + extra, direction);
        }
    }

    void offer(Point point, int cost, Direction arrival) {
        Node& node = nodeAt(point);
        if (cost > std::numeric_limits<std::uint16_t>::max() || (node.cost != 0 && node.cost <= cost)) return;
        node.cost = static_cast<std::uint16_t>(cost);
        node.arrival = arrival;
        const Entry estimate = cost + costPerTileLeft * tilesLeft(point);
        open_.push(estimate << 40U | --offersLeft_ << 16U | tileOf(point.x) << 8U | tileOf(point.y));
    }

    std::vector<Point> cornersBetween(Point start, Point end) {
        std::vector<Point> corners{end};
        for (Point point = end; point != start;) {
            const Direction arrival = nodeAt(point).arrival;
            point = moved(point, arrival, -unitsPerTile);
            if (point == start || nodeAt(point).arrival != arrival) corners.push_back(point);
        }
        return corners;
    }

    const Outlook& outlook_;
    const Goal& goal_;
    Direction firstTried_;
    int width_;
    std::vector<Node> nodes_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open_;
    Entry offersLeft_ = Entry{1} << 24U;
};

} // namespace

Path searchPath(const Outlook& outlook, const Goal& goal, int effort, Dice& dice) {
    return Search{outlook, goal, directions[dice.below(directions.size())]}.run(effort);
}

} // namespace redoubt::bot
