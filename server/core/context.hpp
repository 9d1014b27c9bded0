#pragma once

#include "server/core/config.hpp"
#include "server/core/status.hpp"

namespace redoubt {

/// What all parts of one server share.
struct ServerContext {
    ServerConfig config;
    ServerHooks hooks;
    ServerCounters counters;
    Frame frame{}; ///< The last one simulated.
    bool draining{};

    int framesPerSnapshot() const { return ticksPerSecond / config.snapshotRate; }

    void log(const LogEvent& event) const {
        if (hooks.log) hooks.log(event);
    }
};

} // namespace redoubt
