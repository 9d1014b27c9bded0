#include "server/core/server_loop.hpp"

#include "platform/network.hpp"
#include "protocol/net/discovery.hpp"
#include "protocol/net/udp_socket.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace redoubt {
namespace {

using namespace std::chrono_literals;

/// After a longer stall the game goes on from where it stood, rather than fast-forwarding.
constexpr int maxCatchUp = 6;
constexpr Duration idleInterval = 500ms;
constexpr Duration goodbyeTime = 700ms;
constexpr int maxDiscoveriesAtOnce = 64;
/// What Linux charges a socket's buffer for one small datagram, with a margin.
constexpr int bufferBytesPerDatagram = 1280;

std::unique_ptr<UdpSocket> openDiscovery(const ServerHooks& hooks) {
    try {
        return std::make_unique<UdpSocket>(Address{Address::anyHost, discoveryPort}, PortUse::Shared);
    } catch (const NetworkError& error) {
        if (hooks.log) {
            hooks.log({"lan_discovery_off",
                       {{"error", error.what()}, {"effect", "joining by address still works"}},
                       true});
        }
        return nullptr;
    }
}

} // namespace

ServerLoop::ServerLoop(ServerConfig config, const ListenOptions& listen, const ServerHooks& hooks)
    : transport_(listenOn(listen.address, config.maxPlayers, listen.socketBufferBytes)),
      address_(transport_->address()), discovery_(listen.lan ? openDiscovery(hooks) : nullptr),
      server_(std::move(config), *transport_, hooks),
      datagramsBuffered_(
          std::max<int>(receiveBufferOf(transport_->socket()).bytes / bufferBytesPerDatagram, 1)) {}

ServerLoop::~ServerLoop() = default;

void ServerLoop::run() {
    while (!stopping_ && !(server_.draining() && server_.empty())) {
        sleep();
        runTasks();
        const Instant now = Clock::now();
        answerDiscovery(now);
        server_.receive(now);
        if (!server_.active())
            nextTick_.reset();
        else if (!nextTick_)
            nextTick_ = now;

        if (nextTick_ && now >= *nextTick_)
            runTick(now);
        else
            transport_->flush(now);
    }
    sayGoodbye();

    const std::scoped_lock lock{tasksMutex_};
    ended_ = true;
    tasks_.clear();
}

void ServerLoop::stop() {
    stopping_ = true;
    waiter_.wake();
}

void ServerLoop::post(std::function<void(Server&)> task) {
    const std::scoped_lock lock{tasksMutex_};
    if (ended_) return;
    tasks_.push_back(std::move(task));
    waiter_.wake();
}

void ServerLoop::runTasks() {
    std::vector<std::function<void(Server&)>> tasks;
    {
        const std::scoped_lock lock{tasksMutex_};
        tasks.swap(tasks_);
    }
    if (!tasks.empty()) countSocketDrops();
    for (const auto& task : tasks) task(server_);
}

void ServerLoop::answerDiscovery(Instant now) {
    for (int count = 0; discovery_ && count < maxDiscoveriesAtOnce; ++count) {
        const auto received = discovery_->receive();
        if (!received) return;
        server_.receiveDiscovery(now, received->from, received->bytes);
    }
}

void ServerLoop::runTick(Instant began) {
    server_.tick();
    transport_->flush(began);

    const Instant ended = Clock::now();
    LoadReport& load = server_.counters().load;
    load.tickLateness.add(began - *nextTick_);
    load.tickTimes.add(ended - began);
    if (++ticks_ % (ticksPerSecond / 4) == 0) countSocketDrops();

    *nextTick_ += tickPeriod;
    if (ended > *nextTick_) ++load.overruns;
    if (const auto behind = (ended - *nextTick_) / tickPeriod; behind > maxCatchUp) {
        load.overruns += behind;
        nextTick_ = ended;
    }
}

void ServerLoop::countSocketDrops() {
    const std::uint32_t dropped = receiveBufferOf(transport_->socket()).dropped;
    server_.counters().load.socketDrops += dropped - std::exchange(socketDrops_, dropped);
}

void ServerLoop::sleep() {
    if (nextTick_) {
        // Packets wait for the tick, unless so many can come that the socket's buffer must be emptied
        // between.
        const int drains = 1 + server_.connections() / datagramsBuffered_;
        waiter_.wait(std::min(*nextTick_, Clock::now() + tickPeriod / drains));
        return;
    }
    const bool waitingForTime = !server_.empty() || transport_->busy();
    const std::array sockets{transport_->socket(), discovery_ ? discovery_->descriptor() : -1};
    waiter_.wait(waitingForTime ? std::optional{Clock::now() + idleInterval} : std::nullopt, sockets);
}

void ServerLoop::sayGoodbye() {
    server_.shutDown("The server was stopped by its host.");
    const Instant deadline = Clock::now() + goodbyeTime;
    const std::array sockets{transport_->socket()};
    for (Instant now = Clock::now(); now < deadline; now = Clock::now()) {
        server_.receive(now);
        transport_->flush(now);
        if (!transport_->busy()) return;
        waiter_.wait(now + tickPeriod, sockets);
    }
}

} // namespace redoubt
