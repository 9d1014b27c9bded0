#include "shared/driver/evasion.hpp"

#include "shared/driver/sight.hpp"
#include "shared/sim/gun.hpp"
#include "shared/sim/movement.hpp"
#include "shared/sim/speeds.hpp"

#include <optional>
#include <span>

namespace redoubt::bot {
namespace {

constexpr Tick horizon = 30;
constexpr int nearMiss = tankHitReach + 4;

struct Threat {
    Point position;
    Direction direction{};
    int speed{};
    Tick lasts{};
};

/// The few shells that will pass close by.
class Threats {
public:
    explicit Threats(const Outlook& outlook) {
        const auto& shells = outlook.world.shells;
        for (std::size_t index = 0; index < shells.size() && count_ < threats_.size(); ++index) {
            if (shells[index].phase == ShellPhase::Flying)
                consider(outlook, shells[index], ownerOfShell(index));
        }
    }

    std::span<const Threat> all() const { return {threats_.data(), count_}; }

private:
    void consider(const Outlook& outlook, const Shell& shell, TankId owner) {
        const Point self = outlook.self.position;
        if (distanceAside(shell.position, shell.direction, self) > nearMiss + unitsPerBlock) return;
        const int speed = speedOf(shell);
        const int flown = outlook.lag * speed;
        const int ahead = distanceAhead(shell.position, shell.direction, self) - flown;
        if (ahead < -tankHitReach || ahead > horizon * speed + unitsPerBlock || owner == outlook.seat) return;
        if (!outlook.isCoop() && !areOpponents(outlook.self, outlook.world.tanks[owner])) return;
        if (outlook.now() < shell.since + outlook.talent.shellReaction) return;
        if (!diceFor(outlook.seat, shell.since, owner, Purpose::Dodge).percent(outlook.talent.alertness))
            return;

        const int range =
            look(outlook.world.terrain, shell.position, shell.direction, flown + ahead + 2 * unitsPerBlock)
                .clear;
        threats_[count_++] = {moved(shell.position, shell.direction, flown), shell.direction, speed,
                              (range - flown) / speed};
    }

    std::array<Threat, 4> threats_{};
    std::size_t count_{};
};

/// How far the tank gets in a straight line, as far as it matters for a dodge.
int roomAhead(const Outlook& outlook, Point from, Direction direction) {
    int room = pastTileLine(along(from, direction), opposite(direction));
    while (room < 2 * unitsPerBlock && isGroundClear(outlook.world.terrain, outlook.match.layout,
                                                     moved(from, direction, room + unitsPerTile))) {
        room += unitsPerTile;
    }
    for (TankId id = 0; id < outlook.tankCount(); ++id) {
        const Tank& other = outlook.world.tanks[id];
        if (distanceAside(from, direction, other.position) >= unitsPerBlock || id == outlook.seat) continue;
        const int ahead = distanceAhead(from, direction, other.position);
        if (ahead > 0 && isOnField(other)) room = std::clamp(ahead - unitsPerBlock, 0, room);
    }
    return room;
}

struct Impact {
    Tick after = horizon;
    const Threat* threat{};
};

/// The first hit that the tank takes if it keeps to `steering`.
Impact impactWith(const Outlook& outlook, Steering steering, std::span<const Threat> threats) {
    const Direction direction = directionOf(steering).value_or(outlook.self.facing);
    const bool drives = steering != Steering::None && outlook.now() >= outlook.self.stunnedUntil;
    const Point start = drives ? inLane(outlook.self.position, direction) : outlook.self.position;
    const int room = drives ? roomAhead(outlook, start, direction) : 0;
    const int speed = speedOf(outlook.self, outlook.world.terrain);

    Impact impact;
    const Tick exposedAfter = std::max(outlook.self.shieldedUntil - outlook.now(), 1);
    for (const Threat& threat : threats) {
        for (Tick after = exposedAfter; after < impact.after && after <= threat.lasts; after += 2) {
            const Point tank = moved(start, direction, std::min(after * speed, room));
            if (within(nearMiss, tank, moved(threat.position, threat.direction, after * threat.speed))) {
                impact = {after, &threat};
            }
        }
    }
    return impact;
}

/// The direction in which to fire, if the shell can be shot down.
std::optional<Direction> parry(const Outlook& outlook, const Threat& threat) {
    const Direction direction = opposite(threat.direction);
    const Point from = inLane(outlook.self.position, direction);
    if (distanceAside(from, direction, threat.position) > unitsPerTile / 2) return std::nullopt;
    if (!loadedShell(outlook.world, outlook.seat) || endangersBase(outlook, from, direction))
        return std::nullopt;
    return direction;
}

} // namespace

Input evade(const Outlook& outlook, Input wish, Steering holding) {
    const Threats threats{outlook};
    if (threats.all().empty()) return wish;
    Impact impact = impactWith(outlook, wish.steering, threats.all());
    if (impact.threat == nullptr) return wish;

    const Direction right = clockwise(impact.threat->direction);
    const bool inItsLane =
        distanceAside(outlook.self.position, impact.threat->direction, impact.threat->position) < nearMiss;
    if (const auto direction = inItsLane ? parry(outlook, *impact.threat) : std::nullopt)
        return {toward(*direction), true};

    Steering best = wish.steering;
    const Steering flight = toward(impact.threat->direction);
    for (const Steering option : {holding, Steering::None, toward(right), toward(opposite(right)), flight}) {
        const Impact other = impactWith(outlook, option, threats.all());
        if (other.after <= impact.after) continue;
        impact = other;
        best = option;
        if (impact.threat == nullptr) break;
    }
    return {best, wish.fire && best == wish.steering};
}

} // namespace redoubt::bot
