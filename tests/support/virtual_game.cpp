#include "tests/support/virtual_game.hpp"

#include "protocol/net/enet_transport.hpp"

namespace redoubt {
namespace {

// From 198.18.0.0/15, which is reserved for tests. They exist in memory only.
constexpr std::uint32_t serverHost = 0xc6120001;
constexpr std::uint32_t firstClientHost = 0xc6130001;

} // namespace

VirtualClient::VirtualClient(Address server, const ClientPlan& plan, OpenTransport open, WorldAudit& audit,
                             std::uint64_t seed, Instant now)
    : session(server, plan.request, std::move(open),
              {.input = [this](int player) { return inputOf(player); },
               .chat = [this](const ChatLine& line) { chat.push_back(line); },
               .inputAcknowledged =
                   [this](Duration latency) { longestLatency = std::max(longestLatency, latency); }},
              now),
      host(plan.host), skill(plan.skill), seed_(seed), auditor_(audit.watchClient()) {
    session.observe(*this);
    session.observe(*auditor_);
}

std::optional<Cause> VirtualClient::cause() const {
    return session.farewell() ? std::optional{session.farewell()->cause} : std::nullopt;
}

void VirtualClient::matchBegan(const Match& /*match*/) {
    drivers_.clear();
}

Input VirtualClient::inputOf(int player) {
    if (!skill) return held;
    const TankId own = session.ownSeats()[player];
    Driver& driver = drivers_.try_emplace(own, own, *skill, seed_ + own).first->second;
    return driver.drive(*session.world(), *session.match());
}

VirtualGame::VirtualGame(ServerConfig config, ServerHooks hooks, Wires wires, Instant start)
    : wires_(wires), address_{serverHost, defaultPort}, now_(start), nextTick_(start),
      lastHost_(firstClientHost), lastSeed_(scramble(config.seed)) {
    if (wires == Wires::Loopback) {
        constexpr int socketBuffer = 1 << 22;
        auto listening = listenOn({Address::loopbackHost, 0}, config.maxPlayers, socketBuffer);
        address_ = listening->address();
        transport_ = std::move(listening);
    } else {
        transport_ = network.open(address_);
    }
    hooks.observeRoom = [this, theirs = hooks.observeRoom](std::string_view room) {
        return audit.watchServer(theirs ? theirs(room) : nullptr);
    };
    server_ = std::make_unique<Server>(std::move(config), *transport_, std::move(hooks));
}

VirtualClient& VirtualGame::join(ClientPlan plan) {
    if (plan.host == 0) plan.host = ++lastHost_;
    const auto open = [this, host = plan.host, faults = plan.faults] {
        const bool perfect = faults.latency == Duration{} && faults.jitter == Duration{} &&
                             faults.lossPercent == 0 && faults.duplicatePercent == 0;
        return perfect ? openTransport(host) : withFaults(openTransport(host), faults, ++lastSeed_);
    };
    return clients.emplace_back(plan.server.value_or(address_), plan, open, audit, ++lastSeed_, now_);
}

VirtualClient& VirtualGame::enter(const ClientPlan& plan) {
    VirtualClient& client = join(plan);
    runUntil([&] {
        const Session& session = client.session;
        const bool arrived =
            plan.request.room ? session.world() != nullptr : session.state() == SessionState::Joined;
        return arrived || session.state() == SessionState::Ended;
    });
    return client;
}

void VirtualGame::kill(const VirtualClient& client) {
    clients.remove_if([&client](const VirtualClient& other) { return &other == &client; });
}

void VirtualGame::step() {
    now_ += stepTime;
    const bool tickDue = now_ >= nextTick_;
    if (tickDue) nextTick_ += tickPeriod;
    // As the real loop does, a server with an active room looks at its socket only when it ticks.
    if (!serverFrozen && (tickDue || !server_->active())) {
        server_->receive(now_);
        if (tickDue && server_->active()) server_->tick();
        transport_->flush(now_);
    }
    for (VirtualClient& client : clients) {
        if (!client.frozen) client.session.update(now_);
    }
    if (eachStep) eachStep();
}

void VirtualGame::run(Duration duration) {
    runUntil([] { return false; }, duration);
}

bool VirtualGame::runUntil(const std::function<bool()>& done, Duration limit) {
    for (const Instant end = now_ + limit; !done(); step()) {
        if (now_ >= end) return false;
    }
    return true;
}

std::uint64_t VirtualGame::checksumMismatches() const {
    std::uint64_t mismatches = 0;
    for (const VirtualClient& client : clients) mismatches += client.session.stats().checksumMismatches;
    return mismatches;
}

std::unique_ptr<Transport> VirtualGame::openTransport(std::uint32_t host) {
    return wires_ == Wires::Loopback ? openClientTransport()
                                     : network.open({host != 0 ? host : ++lastHost_, 0});
}

ServerConfig configFor(Mode mode, int seats, std::uint64_t seed) {
    ServerConfig config{.seed = seed};
    config.automatic.options = {.mode = mode, .seats = seats};
    return config;
}

} // namespace redoubt
