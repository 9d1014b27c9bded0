#pragma once

#include "server/core/room.hpp"

namespace redoubt {

/// A server's rooms: it opens them as players arrive and closes them as they leave.
class RoomDirectory {
public:
    explicit RoomDirectory(ServerContext& context);

    /// Moves the player out of its room, if any, and into the chosen one. Returns why it could not.
    std::optional<Farewell> enter(Player& player, const RoomChoice& choice);
    void leave(Player& player);

    Room* find(RoomId id) const;
    /// Invalid after enter() and leave().
    std::span<const std::unique_ptr<Room>> all() const { return rooms_; }
    RoomList publicList() const;

private:
    Room* findNamed(const std::string& name) const;
    Room* bestAutomaticFor(const Player& player) const;
    Room& open(RoomKind kind, std::string name, const RoomPlan& plan);
    std::string freeAutomaticName() const;

    ServerContext& context_;
    std::vector<std::unique_ptr<Room>> rooms_;
    RoomId lastId_{};
};

} // namespace redoubt
