#pragma once

#include "client/core/session.hpp"
#include "protocol/net/bad_link.hpp"
#include "server/core/server.hpp"
#include "shared/driver/driver.hpp"
#include "tests/support/memory_network.hpp"
#include "tests/support/world_audit.hpp"

#include <list>

namespace redoubt {

/// 100 ms there and back, 20 ms of jitter and 5% loss.
inline constexpr LinkFaults ordinaryBadLink{std::chrono::milliseconds{100}, std::chrono::milliseconds{20}, 5};

struct ClientPlan {
    JoinRequest request;
    LinkFaults faults;
    std::optional<Skill> skill = Skill::Normal; ///< Empty: it holds VirtualClient::held instead of playing.
    std::uint32_t host{};                       ///< On the network in memory. 0: one of its own.
    std::optional<Address> server;              ///< To reach the server by another way.
};

/// A session whose seats are played by bots, or by the test.
class VirtualClient : private MatchObserver {
public:
    VirtualClient(Address server, const ClientPlan& plan, OpenTransport open, WorldAudit& audit,
                  std::uint64_t seed, Instant now);

    /// The first player's tank and seat in the newest confirmed world.
    const Tank& tank() const { return session.world()->tanks[session.ownSeats().front()]; }
    const Seat& seat() const { return session.world()->seats[session.ownSeats().front()]; }
    bool seated() const { return session.world() != nullptr && !session.ownSeats().empty(); }
    std::optional<Cause> cause() const;

    Session session;
    std::uint32_t host;
    std::optional<Skill> skill;
    Input held;
    bool frozen{}; ///< Its process stands still.
    std::vector<ChatLine> chat;
    Duration longestLatency{};

private:
    void matchBegan(const Match& match) override;
    void ticked(const TickRecord& /*record*/) override {}
    Input inputOf(int player);

    std::uint64_t seed_;
    std::map<TankId, Driver> drivers_;
    std::unique_ptr<MatchObserver> auditor_;
};

enum class Wires : std::uint8_t {
    InMemory,
    Loopback, ///< Real ENet on real sockets, still in virtual time.
};

/// A server and its clients in one thread and in virtual time: a minute of play takes milliseconds.
class VirtualGame {
public:
    /// Time moves in steps of a quarter tick.
    static constexpr Duration stepTime = tickPeriod / 4;

    explicit VirtualGame(ServerConfig config = {}, ServerHooks hooks = {}, Wires wires = Wires::InMemory,
                         Instant start = Instant{std::chrono::hours{1}});

    VirtualClient& join(ClientPlan plan = {});
    /// Joins and runs until the client has a world, or has been refused.
    VirtualClient& enter(const ClientPlan& plan = {});
    /// The client vanishes without a word, as if it had crashed.
    void kill(const VirtualClient& client);

    void step();
    void run(Duration duration);
    /// False if `done` did not hold within `limit`.
    bool runUntil(const std::function<bool()>& done, Duration limit = std::chrono::seconds{20});

    Server& server() { return *server_; }
    Traffic serverTraffic() const { return transport_->traffic(); }
    Address address() const { return address_; }
    Instant now() const { return now_; }
    std::uint64_t checksumMismatches() const;
    /// A socket as a client would open it.
    std::unique_ptr<Transport> openTransport(std::uint32_t host = 0);

    MemoryNetwork network;
    WorldAudit audit;
    std::list<VirtualClient> clients;
    bool serverFrozen{};
    std::function<void()> eachStep;

private:
    Wires wires_;
    Address address_;
    std::unique_ptr<Transport> transport_;
    std::unique_ptr<Server> server_;
    Instant now_;
    Instant nextTick_;
    std::uint32_t lastHost_{};
    std::uint64_t lastSeed_{};
};

/// A server for one mode, with rooms of `seats`, and otherwise as it comes.
ServerConfig configFor(Mode mode, int seats, std::uint64_t seed = 1);

} // namespace redoubt
