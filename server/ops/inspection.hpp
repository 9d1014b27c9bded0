#pragma once

#include "server/core/server_loop.hpp"

#include <stdexcept>

// How other threads look at a running server. All of it blocks, for a few seconds at most.

namespace redoubt {

/// The loop is stuck, or has ended.
struct LoopError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

inline constexpr std::chrono::seconds loopPatience{2};

/// Runs `task` between two ticks. It may still run after a LoopError, so it must own what it uses.
template <class Task>
auto onLoop(ServerLoop& loop, Task task) {
    auto result = loop.ask(std::move(task));
    if (result.wait_for(loopPatience) != std::future_status::ready) {
        throw LoopError{"the game loop does not answer"};
    }
    try {
        return result.get();
    } catch (const std::future_error&) {
        throw LoopError{"the server is stopping"};
    }
}

/// A copy of what a server knows, all from between the same two ticks.
struct ServerState {
    ServerSummary summary;
    Address address;
    bool draining{};
    std::vector<PlayerStatus> players;
    std::vector<RoomStatus> rooms;
    ServerCounters counters;
    Traffic traffic;
};

/// Throws LoopError.
ServerState inspect(ServerLoop& loop);

/// Empty if the loop answers, and ticks while a room is active. A server that sleeps is healthy.
std::optional<std::string> whyUnhealthy(ServerLoop& loop);

} // namespace redoubt
