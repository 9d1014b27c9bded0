#include "server/core/room_directory.hpp"

#include "shared/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>

namespace redoubt {

RoomDirectory::RoomDirectory(ServerContext& context) : context_(context) {
    for (const RoomPlan& plan : context.config.named)
        open(RoomKind::Named, visibleText(plan.name, maxRoomName), plan);
}

std::optional<Farewell> RoomDirectory::enter(Player& player, const RoomChoice& choice) {
    const RoomPlan& automatic = context_.config.automatic;
    Room* room{};
    if (choice.id != 0) {
        room = find(choice.id);
        if (room == nullptr || room->kind() == RoomKind::Private) {
            return Farewell{Cause::RoomFull, "That room has closed. Pick another."};
        }
    } else if (!choice.name.empty()) {
        room = findNamed(choice.name);
        if (room == nullptr) room = &open(RoomKind::Private, choice.name, automatic);
    } else {
        room = bestAutomaticFor(player);
        if (room == nullptr) room = &open(RoomKind::Automatic, freeAutomaticName(), automatic);
    }

    if (room == player.membership.room) return std::nullopt;
    if (room->full()) {
        return Farewell{Cause::RoomFull,
                        fmt::format("That room is full, with {} players and spectators. Pick another.",
                                    maxConnectionsPerRoom)};
    }
    leave(player);
    room->enter(player);
    return std::nullopt;
}

void RoomDirectory::leave(Player& player) {
    Room* room = player.membership.room;
    if (room == nullptr) return;
    room->leave(player);
    player.send(LeftRoom{});
    if (!room->members().empty()) return;

    const auto entry = std::ranges::find(rooms_, room, &std::unique_ptr<Room>::get);
    if (room->kind() == RoomKind::Named) {
        *entry = std::make_unique<Room>(context_, room->id(), room->kind(), room->name(), room->plan());
    } else {
        context_.log({"room_closed", {{"room", room->name()}}});
        rooms_.erase(entry);
    }
}

Room* RoomDirectory::find(RoomId id) const {
    const auto entry = std::ranges::find(rooms_, id, &Room::id);
    return entry == rooms_.end() ? nullptr : entry->get();
}

RoomList RoomDirectory::publicList() const {
    RoomList list;
    for (const auto& room : rooms_) {
        if (room->kind() != RoomKind::Private) list.rooms.push_back(room->status().summary);
    }
    std::ranges::stable_partition(list.rooms,
                                  [](const RoomSummary& room) { return room.players < room.seats; });
    list.rooms.resize(std::min<std::size_t>(list.rooms.size(), maxListedRooms));
    return list;
}

Room* RoomDirectory::findNamed(const std::string& name) const {
    const std::string key = comparisonKey(name);
    const auto entry =
        std::ranges::find(rooms_, key, [](const auto& room) { return comparisonKey(room->name()); });
    return entry == rooms_.end() ? nullptr : entry->get();
}

Room* RoomDirectory::bestAutomaticFor(const Player& player) const {
    // A hosted game is one room: whoever finds it full waits there for a seat.
    const bool needsSeats = !player.spectating && !context_.config.hosted;
    Room* best{};
    for (const auto& room : rooms_) {
        if (room->kind() != RoomKind::Automatic || room->full()) continue;
        if (needsSeats && !room->hasSeatsFor(player)) continue;
        if (best == nullptr || room->members().size() > best->members().size()) best = room.get();
    }
    return best;
}

Room& RoomDirectory::open(RoomKind kind, std::string name, const RoomPlan& plan) {
    do ++lastId_;
    while (lastId_ == 0 || find(lastId_) != nullptr);
    if (kind != RoomKind::Named) context_.log({"room_opened", {{"room", name}}});
    return *rooms_.emplace_back(std::make_unique<Room>(context_, lastId_, kind, std::move(name), plan));
}

std::string RoomDirectory::freeAutomaticName() const {
    std::unordered_set<std::string_view> taken;
    for (const auto& room : rooms_) taken.insert(room->name());
    for (int number = 1;; ++number) {
        std::string name = fmt::format("Room {}", number);
        if (!taken.contains(name)) return name;
    }
}

} // namespace redoubt
