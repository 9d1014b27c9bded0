#pragma once

#include "platform/descriptor.hpp"
#include "platform/time.hpp"

#include <optional>
#include <span>

namespace redoubt {

/// Lets one thread sleep until a deadline, a readable socket or another thread's call.
class Waiter {
public:
    Waiter();
    Waiter(const Waiter&) = delete;
    Waiter& operator=(const Waiter&) = delete;

    /// Takes at most three sockets. With no deadline, only they and wake() end the sleep.
    void wait(std::optional<Instant> deadline, std::span<const int> sockets = {}) const;

    /// Safe from any thread and from a signal handler. A call before wait() is not lost.
    void wake() const;

private:
    Descriptor signal_;
};

} // namespace redoubt
