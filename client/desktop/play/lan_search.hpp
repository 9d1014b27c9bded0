#pragma once

#include "platform/waiter.hpp"
#include "protocol/net/discovery.hpp"

#include <mutex>
#include <thread>

namespace redoubt {

/// Asks the LAN for servers for as long as it lives. It has a thread, so that frames do not add to the pings.
class LanSearch {
public:
    /// Throws NetworkError.
    LanSearch() = default;
    LanSearch(const LanSearch&) = delete;
    LanSearch& operator=(const LanSearch&) = delete;

    std::vector<FoundServer> found() const;

private:
    void run(const std::stop_token& stop);

    ServerFinder finder_;
    Waiter waiter_;
    mutable std::mutex mutex_;
    std::vector<FoundServer> found_;
    std::jthread thread_{[this](const std::stop_token& stop) { run(stop); }};
};

} // namespace redoubt
