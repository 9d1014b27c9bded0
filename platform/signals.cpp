#include "platform/signals.hpp"

#include <sys/signalfd.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <system_error>
#include <thread>

namespace redoubt {
namespace {

int divertSignals() {
    // A write that cannot go on then fails with an error, and the process lives.
    for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_IGN);

    sigset_t signals;
    sigemptyset(&signals);
    for (const int signal : {SIGTERM, SIGINT, SIGHUP}) sigaddset(&signals, signal);
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    return signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK);
}

} // namespace

SignalQueue::SignalQueue() : queue_(divertSignals()) {
    if (!queue_) throw std::system_error{errno, std::generic_category(), "cannot watch for signals"};
}

std::optional<Signal> SignalQueue::take() const {
    signalfd_siginfo received{};
    if (read(queue_.number(), &received, sizeof received) <= 0) return std::nullopt;
    return received.ssi_signo == SIGHUP ? Signal::Reload : Signal::Stop;
}

void exitAfter(Duration patience, int code) {
    std::thread{[=] {
        std::this_thread::sleep_for(patience);
        std::_Exit(code);
    }}.detach();
}

} // namespace redoubt
