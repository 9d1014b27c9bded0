#pragma once

#include "platform/waiter.hpp"
#include "server/ops/log.hpp"

#include <atomic>
#include <future>
#include <thread>

namespace redoubt {

/// Reports to the Agones sidecar on loopback, from a thread of its own, and retries until it is heard:
/// Ready, Health while the server is healthy, Allocated with the first player, and the counter "players".
class AgonesReporter {
public:
    struct Options {
        std::uint16_t port{};
        int capacity{};
        std::function<bool()> healthy; ///< May block.
        Duration healthPeriod = std::chrono::seconds{2};
        Duration retryPeriod = std::chrono::milliseconds{500};
    };

    AgonesReporter(Options options, Log& log);

    /// Never blocks.
    void playersChanged(int players);

    /// Reports Shutdown, and nothing after it. False if that was not accepted within `patience`.
    bool shutDown(Duration patience);

private:
    class Sidecar;

    void run(const std::stop_token& stop);
    /// False if something must be tried again.
    bool catchUp(Sidecar& sidecar);

    Options options_;
    Log& log_;

    // What the server has said.
    std::atomic<int> players_{0};
    std::atomic<bool> everJoined_{false};
    std::atomic<bool> ending_{false};

    // What the sidecar has heard.
    bool ready_{};
    bool allocated_{};
    bool capacitySet_{};
    std::optional<int> count_;
    std::promise<void> ended_;

    Waiter waiter_;
    std::jthread thread_;
};

} // namespace redoubt
