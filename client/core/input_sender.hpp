#pragma once

#include "protocol/wire/tick_packets.hpp"

#include <deque>

namespace redoubt {

/// Remembers the sampled inputs, and decides which ticks need a packet. The server repeats the last input by
/// itself, so only changes are urgent.
class InputSender {
public:
    struct Sent {
        Frame frame{}; ///< Whose acknowledgement answers this packet.
        Instant dueAt;
        Instant sentAt;
    };

    /// Frames that were skipped keep the input before.
    void record(Frame frame, const Inputs& inputs);
    Frame newest() const { return newest_; }
    /// The nearest that is known, for a frame outside what is remembered.
    Inputs at(Frame frame) const;

    /// Whether a change should leave now: once when it is new, and again on a link that loses packets.
    bool urgent(bool lossy) const;
    /// Every input that is not acknowledged, as far as a packet holds them.
    void fill(InputPacket& packet) const;
    void noteSent(const Sent& sent);

    /// Takes the oldest packet that an acknowledgement of `frame` answers.
    std::optional<Sent> takeAnswered(Frame frame);

private:
    static constexpr Frame remembered = 2 * frameWindow;

    std::array<Inputs, remembered> ring_{};
    Frame first_ = noFrame;
    Frame newest_ = noFrame;
    Frame changed_ = noFrame;
    Frame sent_ = noFrame;
    Frame acknowledged_ = noFrame;
    std::deque<Sent> unanswered_;
};

} // namespace redoubt
