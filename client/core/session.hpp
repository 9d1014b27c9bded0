#pragma once

#include "client/core/join_request.hpp"
#include "protocol/match_observer.hpp"

#include <memory>
#include <span>

namespace redoubt {

/// Gives the input of one of a connection's players for one tick. Asked once a tick while it has a seat.
using InputSource = std::function<Input(int player)>;

/// What a session reports as it happens. Any may be left empty.
struct SessionHooks {
    InputSource input;
    std::function<void(const ChatLine&)> chat;
    std::function<void(const LoadReport&)> load;
    /// A snapshot was decoded and checked; `gap` is the time since the one before.
    std::function<void(Duration gap, std::size_t bytes)> snapshot;
    /// Counted from when the input was due to be sent, so that no stall on either side can hide.
    std::function<void(Duration latency)> inputAcknowledged;
};

struct SessionStats {
    std::uint64_t snapshots{};
    std::uint64_t snapshotsMissed{};
    std::uint64_t keyframes{};
    std::uint64_t checksumMismatches{};
    std::uint64_t resumes{};
    Duration roundTrip{}; ///< Smoothed, with the wait for the server's next tick.
    Traffic traffic;
};

/// One client's side of the protocol as logic: it joins, resumes, mirrors the server's world, keeps in step
/// with its clock and sends inputs. It takes time as an argument, never blocks and belongs to one thread.
class Session {
public:
    Session(Address server, JoinRequest request, OpenTransport open, SessionHooks hooks, Instant now);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session();

    /// Receives, samples the inputs that are due, and sends. Call it at nextDue(), or once a tick.
    void update(Instant now);
    Instant nextDue() const;
    /// The descriptor to wait on, or -1. It changes with a resume, and is gone once all has been said.
    int socket() const;

    /// Sends a request with the next update. Does nothing unless joined.
    void send(const ClientMessage& message);
    /// Gives the seats up. Keep updating for a moment, so that the goodbye can outlive a lost packet.
    void leave(Instant now);

    /// `observer` must outlive the session, or at least its last update.
    void observe(MatchObserver& observer);

    SessionState state() const;
    /// Why it ended; empty before that and after leave().
    const std::optional<Farewell>& farewell() const;
    const std::optional<Welcome>& welcome() const;
    const std::optional<RoomList>& roomList() const;
    /// Empty outside a room.
    const std::optional<RoomState>& room() const;
    std::span<const TankId> ownSeats() const;
    /// One for each seat of the match.
    std::span<const std::string> names() const;
    bool paused() const;
    SessionStats stats() const;

    /// Null outside a match.
    const Match* match() const;
    /// The newest world that the server confirmed. Null until one has arrived; valid until the next update.
    const World* world() const;
    Frame worldFrame() const;

    // The timeline, for prediction and interpolation.

    /// The newest frame for which inputs have been sampled.
    Frame inputFrame() const;
    /// For a frame after worldFrame() and up to inputFrame().
    Input inputAt(Frame frame, int player) const;
    /// Where this client's own tanks are in time; inputFrame() is the next whole frame.
    double inputTime(Instant now) const;
    /// The newest moment that snapshots can be relied on to have passed, given jitter and loss.
    double viewTime(Instant now) const;

private:
    class Core;
    std::unique_ptr<Core> core_;
};

} // namespace redoubt
