#pragma once

#include "platform/signals.hpp"
#include "platform/waiter.hpp"
#include "server/ops/reloader.hpp"

#include <atomic>
#include <thread>

namespace redoubt {

/// Acts on signals, and decides when the server ends. Its thread sleeps unless a deadline is running.
class Supervisor {
public:
    Supervisor(const Settings& settings, const SignalQueue& signals, ServerLoop& loop, Reloader& reloader,
               Log& log);

    /// Never blocks.
    void playersChanged(int players);

    bool signalledToStop() const { return signalled_; }

private:
    static constexpr Instant never = Instant::max();

    void run(const std::stop_token& stop);
    void stopOnSignal();
    void reloadOnSignal();
    void drain(std::string cause);

    std::chrono::seconds stopGrace_;
    std::chrono::seconds exitWhenEmpty_;
    const SignalQueue& signals_;
    ServerLoop& loop_;
    Reloader& reloader_;
    Log& log_;

    std::atomic<bool> signalled_{false};
    std::atomic<Instant> drainAt_{never};
    Instant stopAt_ = never;
    Waiter waiter_;
    std::jthread thread_;
};

} // namespace redoubt
