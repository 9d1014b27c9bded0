#include "client/core/session.hpp"

#include "client/core/frame_clock.hpp"
#include "client/core/input_sender.hpp"
#include "client/core/server_link.hpp"
#include "client/core/world_mirror.hpp"

#include <algorithm>
#include <cmath>

namespace redoubt {
namespace {

using namespace std::chrono_literals;

constexpr Duration handshakeInterval = 50ms;
constexpr Duration idleInterval = 500ms;
/// A link counts as lossy for this long after a snapshot went missing.
constexpr Duration lossMemory = 10s;

/// An acknowledgement costs the server a datagram. An older baseline makes each snapshot larger, the more so
/// the more tanks there are. On a lossy link, the server must not go 250 ms without an input.
Frame framesPerAcknowledgement(const World& world, bool lossy) {
    constexpr std::size_t crowd = 12;
    return (world.seats.size() >= crowd ? 4 : 6) / (lossy ? 2 : 1);
}

} // namespace

class Session::Core : public LinkListener {
public:
    Core(Address server, JoinRequest request, OpenTransport open, SessionHooks sessionHooks, Instant start)
        : link(server, std::move(request), std::move(open), *this, start), hooks(std::move(sessionHooks)),
          now(start), clock(start, {}) {}

    void update(Instant time) {
        now = time;
        const Frame before = frame();
        link.receive(now, room && !paused);
        if (frame() != before && frame() != noFrame) clock.snapshotArrived(frame(), now);
        if (playing()) sendInputs();
        link.flush(now);
    }

    void receive(const ServerMessage& message) override {
        std::visit([this](const auto& content) { take(content); }, message);
    }

    void receiveSnapshot(ByteView packet) override {
        if (!mirror) return;
        SnapshotPacket snapshot;
        try {
            snapshot = decodeSnapshotPacket(packet);
        } catch (const MalformedPacket&) {
            // Snapshots are not authenticated, so one bad packet is not held against the server.
            ++stats.checksumMismatches;
            return;
        }

        const Frame before = frame();
        const auto outcome = mirror->apply(snapshot);
        if (outcome == WorldMirror::Outcome::Mismatch) ++stats.checksumMismatches;
        if (outcome != WorldMirror::Outcome::Applied) return;

        if (const Frame missed = (frame() - before) / welcome->framesPerSnapshot - 1; missed > 0) {
            stats.snapshotsMissed += missed;
            lossyUntil_ = now + lossMemory;
        }
        ++stats.snapshots;
        if (snapshot.receipt) take(*snapshot.receipt);
        announceWorld(packet.size());
    }

    bool playing() const { return link.state() == SessionState::Joined && !paused && world() != nullptr; }
    const World* world() const { return mirror ? mirror->world() : nullptr; }
    Frame frame() const { return mirror ? mirror->frame() : noFrame; }

    ServerLink link;
    SessionHooks hooks;
    Instant now;
    FrameClock clock;
    InputSender inputs;
    std::unique_ptr<WorldMirror> mirror;
    std::vector<MatchObserver*> observers;

    std::optional<Welcome> welcome;
    std::optional<RoomList> roomList;
    std::optional<RoomState> room;
    std::vector<TankId> ownSeats; ///< Those of `room`, unless it describes a match that has not arrived yet.
    std::vector<std::string> names;
    bool paused{};
    SessionStats stats;

private:
    void take(const Welcome& message) {
        welcome = message;
        paused = false;
        clock = FrameClock{now, link.roundTrip()};
        stats.roundTrip = link.roundTrip();
        inputs = {};
        retireMirror();
        if (!message.resumed) take(LeftRoom{});
    }

    void take(const RoomState& message) {
        room = message;
        matchSeats();
    }

    void take(const LeftRoom& /*message*/) {
        room.reset();
        retireMirror();
        inputs = {};
        worldAt_.reset();
        matchSeats();
    }

    void take(const MatchStart& message) {
        retireMirror();
        mirror = std::make_unique<WorldMirror>(message);
        matchSeats();
        for (MatchObserver* observer : observers) observer->matchBegan(mirror->match());
        retired_.reset();
    }

    void take(const Keyframe& message) {
        if (!mirror) throw MalformedPacket{"a keyframe outside a match"};
        mirror->apply(message);
        acknowledged_ = frame();
        ++stats.keyframes;
        announceWorld(message.delta.size());
    }

    void take(const Paused& message) {
        paused = message.on;
        worldAt_.reset();
    }

    void take(const RoomList& message) { roomList = message; }
    void take(const Farewell& /*the link's business*/) {}

    void take(const ChatLine& line) const {
        if (hooks.chat) hooks.chat(line);
    }

    void take(const LoadReport& report) const {
        if (hooks.load) hooks.load(report);
    }

    void take(const InputReceipt& receipt) {
        const Frame newest = frame() + receipt.lead;
        std::optional<InputSender::Sent> last;
        while (const auto sent = inputs.takeAnswered(newest)) {
            if (hooks.inputAcknowledged) hooks.inputAcknowledged(now - sent->dueAt);
            last = sent;
        }
        if (!last || last->frame != newest) return;
        clock.inputArrived(newest - receipt.slack, last->sentAt);
        stats.roundTrip += (now - last->sentAt - stats.roundTrip) / 8;
    }

    /// Observers may look at the old match until they are told of a new one.
    void retireMirror() {
        if (mirror) retired_ = std::move(mirror);
        acknowledged_ = noFrame;
    }

    void matchSeats() {
        ownSeats.clear();
        names.assign(mirror ? mirror->match().rules.seats : 0, {});
        if (!room || room->seats.size() != names.size()) return;
        ownSeats = room->ownSeats;
        std::ranges::transform(room->seats, names.begin(), &SeatState::name);
    }

    void announceWorld(std::size_t bytes) {
        if (hooks.snapshot && worldAt_) hooks.snapshot(now - *worldAt_, bytes);
        worldAt_ = now;
        for (MatchObserver* observer : observers) observer->ticked({*world(), names});
    }

    void sendInputs() {
        const double time = clock.inputTime(now);
        const Frame due = static_cast<Frame>(std::floor(time)) + 1;
        const bool seated = !ownSeats.empty();
        if (!seated) inputs = {};
        const bool sampled = seated && due > inputs.newest();
        if (sampled) inputs.record(due, sample());

        // A player's packets leave with a new input, so that there is at most one a tick.
        const bool moment = sampled || !seated || clock.stalled(now) || due < inputs.newest();
        const bool lossy = now < lossyUntil_;
        const bool news = advanceAcknowledgement(framesPerAcknowledgement(*world(), lossy));
        if (!moment || !(news || inputs.urgent(lossy))) return;
        acknowledgementSent_ = acknowledged_;
        sentAt_ = now;

        InputPacket packet{.acknowledged = ShortFrame::of(acknowledged_)};
        inputs.fill(packet);
        encodePacket(packet, packet_);
        link.sendUnsequenced(packet_);
        const Duration overdue =
            sampled ? fromSeconds((time - std::floor(time)) / ticksPerSecond) : Duration{};
        if (seated) inputs.noteSent({inputs.newest(), now - overdue, now});
    }

    /// Clients acknowledge the first world of each span of frames, which is the same one for most of a room,
    /// so the server encodes one delta for them all. Rooms take turns, or the packets of all would reach
    /// the server's socket at once. Returns whether a packet is due.
    bool advanceAcknowledgement(Frame span) {
        const auto spanOf = [span, turn = room ? room->id : 0](Frame some) { return (some + turn) / span; };
        if (acknowledged_ == noFrame || spanOf(frame()) != spanOf(acknowledged_)) acknowledged_ = frame();
        return acknowledged_ != acknowledgementSent_ || now > sentAt_ + tickPeriod * (span + 1);
    }

    Inputs sample() const {
        Inputs sampled{};
        for (int player = 0; hooks.input && player < std::ssize(ownSeats); ++player)
            sampled[player] = hooks.input(player);
        return sampled;
    }

    std::unique_ptr<WorldMirror> retired_;
    std::optional<Instant> worldAt_;
    Frame acknowledged_ = noFrame;
    Frame acknowledgementSent_ = noFrame;
    Instant sentAt_;
    Instant lossyUntil_ = Instant::min();
    Bytes packet_;
};

Session::Session(Address server, JoinRequest request, OpenTransport open, SessionHooks hooks, Instant now)
    : core_(std::make_unique<Core>(server, std::move(request), std::move(open), std::move(hooks), now)) {}

Session::~Session() = default;

void Session::update(Instant now) {
    core_->update(now);
}

Instant Session::nextDue() const {
    const Instant now = core_->now;
    if (state() != SessionState::Joined) return now + handshakeInterval;
    if (!core_->playing()) return now + idleInterval;
    if (ownSeats().empty() || core_->clock.stalled(now)) return now + handshakeInterval;
    // A little past the frame's start, so that a clock that is running slow has reached it too.
    const double time = inputTime(now);
    return now + fromSeconds((std::floor(time) + 1.02 - time) / ticksPerSecond);
}

int Session::socket() const {
    return core_->link.socket();
}

void Session::send(const ClientMessage& message) {
    core_->link.send(message);
}

void Session::leave(Instant now) {
    core_->link.leave();
    core_->update(now);
}

void Session::observe(MatchObserver& observer) {
    core_->observers.push_back(&observer);
}

SessionState Session::state() const {
    return core_->link.state();
}

const std::optional<Farewell>& Session::farewell() const {
    return core_->link.farewell();
}

const std::optional<Welcome>& Session::welcome() const {
    return core_->welcome;
}

const std::optional<RoomList>& Session::roomList() const {
    return core_->roomList;
}

const std::optional<RoomState>& Session::room() const {
    return core_->room;
}

std::span<const TankId> Session::ownSeats() const {
    return core_->ownSeats;
}

std::span<const std::string> Session::names() const {
    return core_->names;
}

bool Session::paused() const {
    return core_->paused;
}

SessionStats Session::stats() const {
    SessionStats stats = core_->stats;
    stats.resumes = core_->link.resumes();
    stats.traffic = core_->link.traffic();
    return stats;
}

const Match* Session::match() const {
    return core_->mirror ? &core_->mirror->match() : nullptr;
}

const World* Session::world() const {
    return core_->world();
}

Frame Session::worldFrame() const {
    return core_->frame();
}

Frame Session::inputFrame() const {
    return core_->inputs.newest();
}

Input Session::inputAt(Frame frame, int player) const {
    return core_->inputs.at(frame)[player];
}

double Session::inputTime(Instant now) const {
    return core_->clock.inputTime(now);
}

double Session::viewTime(Instant now) const {
    return core_->clock.viewTime(now);
}

} // namespace redoubt
