#pragma once

#include "protocol/net/transport.hpp"
#include "protocol/wire/datagrams.hpp"
#include "server/core/config.hpp"
#include "server/core/status.hpp"

#include <memory>

namespace redoubt {

/// The whole game server as logic: it takes time and packets as arguments, and belongs to one thread.
class Server {
public:
    Server(ServerConfig config, Transport& transport, ServerHooks hooks = {});
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;
    ~Server();

    /// Takes in what has arrived, and ends what has waited too long.
    void receive(Instant now);
    /// A broadcast that reached the discovery port.
    void receiveDiscovery(Instant now, Address from, ByteView datagram);
    /// Advances every active room by one tick, and queues its snapshots on the transport.
    void tick();

    /// True while some room needs ticks.
    bool active() const;
    /// True while nothing at all is waiting for time to pass.
    bool empty() const;

    int connections() const;
    ServerSummary summary() const;
    std::vector<PlayerStatus> players() const;
    std::vector<RoomStatus> rooms() const;
    ServerCounters& counters();
    const ServerConfig& config() const;

    // What an operator can do. Those that return bool give false for an unknown id.

    /// `cause` is Kicked or Banned. The seat cannot be resumed.
    bool remove(PlayerId player, Cause cause, std::string_view reason);
    bool mute(PlayerId player, bool muted);
    void say(std::string_view text);
    bool nextLevel(RoomId room);
    /// Takes over the password at once, and each room's rotation from its next match.
    void reload(const ServerConfig& config);
    /// Refuses new players, and closes each room when its match is over.
    void drain();
    bool draining() const;
    /// Tells everybody why, and ends every connection.
    void shutDown(std::string_view reason);

private:
    class Core;
    std::unique_ptr<Core> core_;
};

} // namespace redoubt
