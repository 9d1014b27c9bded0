#include "server/ops/supervisor.hpp"

#include <algorithm>

namespace redoubt {

Supervisor::Supervisor(const Settings& settings, const SignalQueue& signals, ServerLoop& loop,
                       Reloader& reloader, Log& log)
    : stopGrace_(settings.stopGraceSeconds), exitWhenEmpty_(settings.exitWhenEmptySeconds), signals_(signals),
      loop_(loop), reloader_(reloader), log_(log),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

void Supervisor::playersChanged(int players) {
    if (exitWhenEmpty_.count() == 0) return;
    drainAt_ = players == 0 ? Clock::now() + exitWhenEmpty_ : never;
    if (players == 0) waiter_.wake();
}

void Supervisor::run(const std::stop_token& stop) {
    const std::stop_callback wakeToStop{stop, [this] { waiter_.wake(); }};
    while (!stop.stop_requested()) {
        const Instant due = std::min(stopAt_, drainAt_.load());
        waiter_.wait(due == never ? std::nullopt : std::optional{due}, std::array{signals_.descriptor()});

        const auto signal = signals_.take();
        if (signal == Signal::Stop) stopOnSignal();
        if (signal == Signal::Reload) reloadOnSignal();
        if (Clock::now() >= drainAt_.load()) {
            drainAt_ = never;
            drain("empty");
        }
        if (Clock::now() >= stopAt_) {
            stopAt_ = never;
            loop_.stop();
        }
    }
}

void Supervisor::stopOnSignal() {
    const bool again = signalled_.exchange(true);
    if (again || stopGrace_.count() == 0) {
        stopAt_ = Clock::now();
    } else {
        stopAt_ = Clock::now() + stopGrace_;
        drain("signal");
    }
}

void Supervisor::reloadOnSignal() try { reloader_.reload(); } catch (const std::exception& error) {
    log_.warn("reload_failed", error.what());
}

void Supervisor::drain(std::string cause) {
    log_.write({"drain_requested", {{"cause", std::move(cause)}}});
    loop_.ask([](Server& server) { server.drain(); });
}

} // namespace redoubt
