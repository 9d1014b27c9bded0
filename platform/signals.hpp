#pragma once

#include "platform/descriptor.hpp"
#include "platform/time.hpp"

#include <cstdint>
#include <optional>

namespace redoubt {

enum class Signal : std::uint8_t {
    Stop,   ///< SIGTERM or SIGINT.
    Reload, ///< SIGHUP.
};

/// Turns signals into something to wait on, also in process 1. Make it before any
/// thread: threads inherit what it sets, which lasts until the process ends.
class SignalQueue {
public:
    SignalQueue();

    /// Never blocks.
    std::optional<Signal> take() const;
    int descriptor() const { return queue_.number(); }

private:
    Descriptor queue_;
};

/// Ends the process with `code` after `patience`, unless it has ended by itself.
void exitAfter(Duration patience, int code);

} // namespace redoubt
