#pragma once

#include "platform/waiter.hpp"
#include "protocol/net/enet_transport.hpp"
#include "server/core/server.hpp"

#include <atomic>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <vector>

namespace redoubt {

class UdpSocket;

struct ListenOptions {
    Address address{Address::anyHost, defaultPort}; ///< Port 0: any free one.
    bool lan = true;                                ///< Answer LAN discovery.
    int socketBufferBytes = 4 * 1024 * 1024;        ///< What to ask the system for.
};

/// Runs a Server on real sockets and the monotonic clock: 60 ticks a second while a room is active, asleep
/// while it is empty.
class ServerLoop {
public:
    /// Binds at once. Throws NetworkError.
    ServerLoop(ServerConfig config, const ListenOptions& listen, const ServerHooks& hooks = {});
    ServerLoop(const ServerLoop&) = delete;
    ServerLoop& operator=(const ServerLoop&) = delete;
    ~ServerLoop();

    /// Returns after stop(), once the players have been told, or when a draining server has emptied.
    void run();

    /// Safe from any thread and from a signal handler.
    void stop();

    /// Runs `task` between two ticks. Safe from any thread. If the loop has ended or ends first, the future
    /// throws std::future_error.
    template <class Task>
    auto ask(Task task) {
        using Result = std::invoke_result_t<Task, Server&>;
        auto packaged = std::make_shared<std::packaged_task<Result(Server&)>>(std::move(task));
        auto result = packaged->get_future();
        post([packaged = std::move(packaged)](Server& server) { (*packaged)(server); });
        return result;
    }

    /// Safe from any thread.
    Address address() const { return address_; }
    /// Only from a task or a hook.
    Traffic traffic() const { return transport_->traffic(); }

private:
    void post(std::function<void(Server&)> task);
    void runTasks();
    void answerDiscovery(Instant now);
    void runTick(Instant began);
    void countSocketDrops();
    void sleep();
    void sayGoodbye();

    std::unique_ptr<ServerTransport> transport_;
    Address address_;
    std::unique_ptr<UdpSocket> discovery_;
    Server server_;
    int datagramsBuffered_;
    std::optional<Instant> nextTick_; ///< Empty while no room is active.
    std::uint64_t ticks_{};
    std::uint32_t socketDrops_{};

    Waiter waiter_;
    std::atomic<bool> stopping_{false};
    std::mutex tasksMutex_;
    std::vector<std::function<void(Server&)>> tasks_;
    bool ended_{};
};

} // namespace redoubt
