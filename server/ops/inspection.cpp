#include "server/ops/inspection.hpp"

#include <thread>

namespace redoubt {
namespace {

/// Empty while no room needs ticks.
std::optional<std::uint64_t> ticksSoFar(ServerLoop& loop) {
    return onLoop(loop, [](Server& server) {
        return server.active() ? std::optional{server.counters().load.tickTimes.count()} : std::nullopt;
    });
}

} // namespace

ServerState inspect(ServerLoop& loop) {
    return onLoop(loop, [&loop](Server& server) {
        return ServerState{server.summary(), loop.address(),    server.draining(), server.players(),
                           server.rooms(),   server.counters(), loop.traffic()};
    });
}

std::optional<std::string> whyUnhealthy(ServerLoop& loop) try {
    const auto before = ticksSoFar(loop);
    if (!before) return std::nullopt;

    const Instant deadline = Clock::now() + loopPatience;
    do {
        std::this_thread::sleep_for(fromSeconds(1.0 / ticksPerSecond));
        if (ticksSoFar(loop) != before) return std::nullopt;
    } while (Clock::now() < deadline);
    return "a room is active, but the game loop does not tick";
} catch (const LoopError& error) {
    return error.what();
}

} // namespace redoubt
