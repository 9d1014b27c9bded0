#include "client/core/threaded_session.hpp"

#include "client/core/input_latch.hpp"
#include "platform/waiter.hpp"
#include "protocol/net/enet_transport.hpp"

#include <fmt/core.h>

#include <atomic>
#include <future>
#include <mutex>
#include <thread>

namespace redoubt {
namespace {

using namespace std::chrono_literals;

constexpr Duration goodbyeTime = 300ms;
constexpr std::size_t maxUntaken = 512;

template <class Item>
void keep(std::vector<Item>& items, Item item) {
    if (items.size() == maxUntaken) items.erase(items.begin(), items.begin() + maxUntaken / 2);
    items.push_back(std::move(item));
}

/// A look-up cannot be interrupted, so it gets a thread that nobody has to wait for.
std::future<std::optional<Address>> lookUp(const Endpoint& endpoint) {
    std::packaged_task task{[endpoint] { return resolve(endpoint); }};
    auto result = task.get_future();
    std::thread{std::move(task)}.detach();
    return result;
}

} // namespace

class ThreadedSession::Worker {
public:
    Worker(Endpoint server, JoinRequest request, std::unique_ptr<MatchObserver> observer)
        : thread_([this, server = std::move(server), request = std::move(request),
                   observer = std::move(observer)]() mutable {
              run(server, std::move(request), std::move(observer));
          }) {}

    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    ~Worker() {
        leaving_ = true;
        waiter.wake();
    }

    // All of these are guarded by `mutex`.
    std::mutex mutex;
    std::optional<Session> session;
    std::optional<Presenter> presenter;
    std::optional<std::string> unknownName;
    bool predicts = true;
    std::array<InputLatch, maxPlayersPerConnection> latches;
    std::vector<ChatLine> chat;
    std::vector<SnapshotSample> samples;

    Waiter waiter;

private:
    void run(const Endpoint& server, JoinRequest request, std::unique_ptr<MatchObserver> observer) {
        const auto address = find(server);
        std::unique_lock lock{mutex};
        if (!address) {
            unknownName = server.host;
            return;
        }
        session.emplace(*address, std::move(request), openClientTransport, hooks(), Clock::now());
        presenter.emplace(*session);
        if (observer) session->observe(*observer);

        while (!leaving_) serve(lock, std::nullopt);
        session->leave(Clock::now());
        const Instant deadline = Clock::now() + goodbyeTime;
        while (session->socket() >= 0 && Clock::now() < deadline) serve(lock, deadline);
    }

    std::optional<Address> find(const Endpoint& server) const {
        if (const auto numbers = parseHost(server.host)) return Address{*numbers, server.port};
        auto result = lookUp(server);
        while (result.wait_for(20ms) != std::future_status::ready) {
            if (leaving_) return std::nullopt;
        }
        return result.get();
    }

    void serve(std::unique_lock<std::mutex>& lock, std::optional<Instant> deadline) {
        session->update(Clock::now());
        const std::array sockets{session->socket()};
        if (session->state() != SessionState::Ended)
            deadline = session->nextDue();
        else if (leaving_ && sockets.front() < 0)
            return;
        lock.unlock();
        waiter.wait(deadline, sockets);
        lock.lock();
    }

    SessionHooks hooks() {
        return {.input = [this](int player) { return latches[player].take(Clock::now()); },
                .chat = [this](const ChatLine& line) { keep(chat, line); },
                .snapshot = [this](Duration gap, std::size_t bytes) { keep(samples, {gap, bytes}); }};
    }

    std::atomic<bool> leaving_{false};
    std::jthread thread_; ///< Last, so that it starts after all else and is joined before.
};

ThreadedSession::ThreadedSession(Endpoint server, JoinRequest request,
                                 std::unique_ptr<MatchObserver> observer)
    : worker_(std::make_unique<Worker>(std::move(server), std::move(request), std::move(observer))) {}

ThreadedSession::~ThreadedSession() = default;

void ThreadedSession::setInput(int player, Input input) {
    const std::scoped_lock lock{worker_->mutex};
    worker_->latches.at(player).set(input, Clock::now());
}

void ThreadedSession::releaseInputs() {
    const std::scoped_lock lock{worker_->mutex};
    worker_->latches.fill({});
}

void ThreadedSession::send(const ClientMessage& message) {
    const std::scoped_lock lock{worker_->mutex};
    if (worker_->session) worker_->session->send(message);
    worker_->waiter.wake();
}

void ThreadedSession::setPrediction(bool on) {
    const std::scoped_lock lock{worker_->mutex};
    worker_->predicts = on;
}

SessionView ThreadedSession::view() const {
    const std::scoped_lock lock{worker_->mutex};
    if (worker_->unknownName) {
        return {SessionState::Ended,
                Farewell{Cause::UnknownName,
                         fmt::format("No server is known by the name \"{}\". Check the spelling, or "
                                     "type its address in numbers.",
                                     *worker_->unknownName)}};
    }
    if (!worker_->session) return {};
    const Session& session = *worker_->session;
    return {session.state(),    session.farewell(), session.welcome(),
            session.roomList(), session.room(),     session.worldFrame(),
            session.paused(),   session.stats(),    worker_->presenter->stats()};
}

std::optional<Picture> ThreadedSession::present() {
    const std::scoped_lock lock{worker_->mutex};
    if (!worker_->presenter) return std::nullopt;
    worker_->presenter->setPrediction(worker_->predicts);
    return worker_->presenter->present(Clock::now());
}

std::vector<ChatLine> ThreadedSession::takeChat() {
    const std::scoped_lock lock{worker_->mutex};
    return std::exchange(worker_->chat, {});
}

std::vector<SnapshotSample> ThreadedSession::takeSnapshotSamples() {
    const std::scoped_lock lock{worker_->mutex};
    return std::exchange(worker_->samples, {});
}

} // namespace redoubt
