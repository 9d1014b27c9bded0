#include "server/core/running_match.hpp"

#include "protocol/wire/packed_level.hpp"

#include <algorithm>

namespace redoubt {

RunningMatch::RunningMatch(Level level, const Rules& rules)
    : match_(std::move(level), rules), world_(startWorld(match_)), feed_(world_),
      startMessage_(encodeMessage(MatchStart{rules, packLevel(match_.level)})), inputs_(world_.seats.size()) {
}

TickRecord RunningMatch::advance(Frame frame, Seating& seating, std::span<Player* const> members) {
    seating.takeChanges(changes_);
    std::ranges::fill(inputs_, Input{});
    seating.driveBots(world_, match_, inputs_);

    const bool inEarnest = !match_.rules.warmUp && world_.standing.phase == MatchPhase::Playing;
    for (Player* player : members) {
        Membership& member = player->membership;
        if (member.seats.empty()) continue;
        const Inputs inputs = member.inputs.take(frame);
        bool couldPlay = false;
        for (std::size_t index = 0; index < member.seats.size(); ++index) {
            inputs_[member.seats[index]] = inputs[index];
            couldPlay |= inEarnest && world_.tanks[member.seats[index]].phase != TankPhase::Absent;
        }
        member.idleTicks = inputs != Inputs{} ? 0 : member.idleTicks + (couldPlay ? 1 : 0);
    }

    step(world_, match_, inputs_, changes_);
    return {world_, seating.names(), inputs_, changes_};
}

void RunningMatch::broadcast(Frame frame, std::span<Player* const> members, ServerCounters& counters) {
    feed_.publish(frame, world_);
    for (Player* player : members) {
        if (player->connection == nullptr) continue;
        Membership& member = player->membership;
        if (!member.knowsMatch) {
            player->connection->sendEncoded(startMessage_);
            member.subscription = {};
            member.knowsMatch = true;
        }
        feed_.serve(member.subscription, *player->connection, member.inputs.receipt(frame), counters);
    }
}

void RunningMatch::acknowledge(Player& player, ShortFrame frame) const {
    if (player.membership.knowsMatch) feed_.acknowledge(player.membership.subscription, frame);
}

} // namespace redoubt
