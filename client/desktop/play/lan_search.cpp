#include "client/desktop/play/lan_search.hpp"

#include <array>

namespace redoubt {

std::vector<FoundServer> LanSearch::found() const {
    const std::scoped_lock lock{mutex_};
    return found_;
}

void LanSearch::run(const std::stop_token& stop) {
    constexpr auto askEvery = std::chrono::milliseconds{750};
    const std::stop_callback wakeToStop{stop, [this] { waiter_.wake(); }};
    for (Instant nextAsk; !stop.stop_requested(); waiter_.wait(nextAsk, std::array{finder_.socket()})) {
        const Instant now = Clock::now();
        if (now >= nextAsk) {
            finder_.askLan(now);
            nextAsk = now + askEvery;
        }
        const std::scoped_lock lock{mutex_};
        found_ = finder_.poll(Clock::now());
    }
}

} // namespace redoubt
