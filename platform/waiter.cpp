#include "platform/waiter.hpp"

#include <poll.h>
#include <sys/eventfd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>

namespace redoubt {

Waiter::Waiter() : signal_(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {
    if (!signal_) throw std::system_error{errno, std::generic_category(), "cannot create an event"};
}

void Waiter::wait(std::optional<Instant> deadline, std::span<const int> sockets) const {
    std::array<pollfd, 4> watched{{{signal_.number(), POLLIN, 0}}};
    nfds_t count = 1;
    for (const int socket : sockets) watched.at(count++) = {socket, POLLIN, 0};

    timespec timeout{};
    if (deadline) {
        const std::chrono::nanoseconds left = std::max(*deadline - Clock::now(), Duration::zero());
        timeout = {left.count() / std::nano::den, left.count() % std::nano::den};
    }
    if (ppoll(watched.data(), count, deadline ? &timeout : nullptr, nullptr) > 0 && watched[0].revents != 0) {
        eventfd_t calls{};
        eventfd_read(signal_.number(), &calls);
    }
}

void Waiter::wake() const {
    eventfd_write(signal_.number(), 1);
}

} // namespace redoubt
