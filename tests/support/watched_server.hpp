#pragma once

#include "server/core/embedded_server.hpp"

#include <mutex>

namespace redoubt {

/// Deathmatch on a tall, bare field with spawns at its foot: room to drive, and nobody who shoots.
inline ServerConfig practiceConfig() {
    Level level{.name = "Practice", .terrain = Terrain{26, maxFieldTiles}};
    for (const int column : {4, 10, 16, 22})
        level.markers.push_back({MarkerKind::Spawn, Team::None, {column, maxFieldTiles - 8}});
    return {.idleSeconds = 0, .automatic = {.options = {.mode = Mode::Deathmatch}, .rotation = {level}}};
}

/// A real server on a free port of loopback, which shows a test the world as it has it.
class WatchedServer {
public:
    explicit WatchedServer(ServerConfig config = practiceConfig())
        : server_(std::move(config), {{Address::loopbackHost, 0}, false},
                  {.observeRoom = [this](std::string_view) { return std::make_unique<Watcher>(*this); }}) {}

    Endpoint endpoint() const { return {"127.0.0.1", server_.port()}; }
    std::string address() const { return toString(Address{Address::loopbackHost, server_.port()}); }

    /// As of the newest tick of any room.
    World world() const {
        const std::scoped_lock lock{mutex_};
        return world_;
    }

    Tank tank(TankId seat = 0) const {
        const World now = world();
        return seat < now.seats.size() ? now.tanks[seat] : Tank{};
    }

    /// True once the tank is on the field and the countdown is over.
    bool canDrive(TankId seat = 0) const {
        return tank(seat).phase == TankPhase::Active && world().standing.phase == MatchPhase::Playing;
    }

    std::vector<PlayerStatus> players() {
        return ask([](Server& server) { return server.players(); });
    }
    std::uint64_t resumes() {
        return ask([](Server& server) { return server.counters().resumes; });
    }

    template <class Task>
    std::invoke_result_t<Task, Server&> ask(Task task) {
        return server_.loop().ask(std::move(task)).get();
    }

private:
    class Watcher : public MatchObserver {
    public:
        explicit Watcher(WatchedServer& owner) : owner_(&owner) {}

        void matchBegan(const Match& /*match*/) override {}
        void ticked(const TickRecord& record) override {
            const std::scoped_lock lock{owner_->mutex_};
            owner_->world_ = record.world;
        }

    private:
        WatchedServer* owner_;
    };

    mutable std::mutex mutex_;
    World world_;
    EmbeddedServer server_;
};

} // namespace redoubt
