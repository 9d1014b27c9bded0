#include "protocol/net/bad_link.hpp"

#include <algorithm>
#include <functional>
#include <map>

namespace redoubt {
namespace {

double rollShare(Dice& dice) {
    constexpr int steps = 1'000'000;
    return static_cast<double>(dice.below(steps)) / steps;
}

/// One direction of the link: what is under way, and when it arrives.
class Lane {
public:
    using Delivery = std::function<void()>;

    Lane(const LinkFaults& faults, std::uint64_t seed) : faults_(faults), dice_(seed) {}

    void carry(Channel channel, Instant now, Delivery delivery) {
        if (channel == Channel::Reliable) {
            lastReliable_ = std::max(lastReliable_, now + delayWithRetransmissions());
            underWay_.emplace(lastReliable_, std::move(delivery));
            return;
        }
        for (int copies = faults_.rollDuplicate(dice_) ? 2 : 1; copies > 0; --copies) {
            if (const auto delay = faults_.rollDelay(dice_)) underWay_.emplace(now + *delay, delivery);
        }
    }

    void deliverDue(Instant now) {
        while (!underWay_.empty() && underWay_.begin()->first <= now)
            underWay_.extract(underWay_.begin()).mapped()();
    }

private:
    Duration delayWithRetransmissions() {
        constexpr int mostAttempts = 16;
        const Duration timeout = faults_.latency + 2 * faults_.jitter + std::chrono::milliseconds{30};
        for (int attempt = 0; attempt < mostAttempts; ++attempt) {
            if (const auto delay = faults_.rollDelay(dice_)) return attempt * timeout + *delay;
        }
        return mostAttempts * timeout;
    }

    LinkFaults faults_;
    Dice dice_;
    std::multimap<Instant, Delivery> underWay_;
    Instant lastReliable_ = Instant::min();
};

Bytes copyOf(ByteView bytes) {
    return {bytes.begin(), bytes.end()};
}

class BadLink final : public Transport, private TransportListener {
public:
    BadLink(std::unique_ptr<Transport> inner, const LinkFaults& faults, std::uint64_t seed)
        : inner_(std::move(inner)), out_(faults, 2 * seed), in_(faults, 2 * seed + 1) {}

    void poll(Instant now, TransportListener& listener) override {
        now_ = now;
        listener_ = &listener;
        inner_->poll(now, *this);
        in_.deliverDue(now);
    }

    void flush(Instant now) override {
        now_ = now;
        out_.deliverDue(now);
        inner_->flush(now);
    }

    void connect(Address server, std::uint32_t cookie) override {
        out_.carry(Channel::Reliable, now_, [=, this] { inner_->connect(server, cookie); });
    }

    void send(PeerId peer, Channel channel, ByteView packet) override {
        out_.carry(channel, now_, [=, this, bytes = copyOf(packet)] { inner_->send(peer, channel, bytes); });
    }

    void sendDatagram(Address to, ByteView datagram) override {
        out_.carry(Channel::Unsequenced, now_,
                   [=, this, bytes = copyOf(datagram)] { inner_->sendDatagram(to, bytes); });
    }

    void disconnect(PeerId peer) override {
        out_.carry(Channel::Reliable, now_, [=, this] { inner_->disconnect(peer); });
    }

    Traffic traffic() const override { return inner_->traffic(); }
    int socket() const override { return inner_->socket(); }

private:
    bool admits(Address from, std::uint32_t cookie) override { return listener_->admits(from, cookie); }

    void connected(PeerId peer, Address address) override {
        in_.carry(Channel::Reliable, now_, [=, this] { listener_->connected(peer, address); });
    }

    void received(PeerId peer, Channel channel, ByteView packet) override {
        in_.carry(channel, now_,
                  [=, this, bytes = copyOf(packet)] { listener_->received(peer, channel, bytes); });
    }

    void disconnected(PeerId peer, LinkEnd end) override {
        in_.carry(Channel::Reliable, now_, [=, this] { listener_->disconnected(peer, end); });
    }

    void receivedDatagram(Address from, ByteView datagram) override {
        in_.carry(Channel::Unsequenced, now_,
                  [=, this, bytes = copyOf(datagram)] { listener_->receivedDatagram(from, bytes); });
    }

    std::unique_ptr<Transport> inner_;
    Lane out_;
    Lane in_;
    TransportListener* listener_{};
    Instant now_;
};

} // namespace

std::optional<Duration> LinkFaults::rollDelay(Dice& dice) const {
    if (100 * rollShare(dice) < lossPercent) return std::nullopt;
    const double oneWay = toSeconds(latency) / 2 + toSeconds(jitter) * (rollShare(dice) - 0.5);
    return fromSeconds(std::max(oneWay, 0.0));
}

bool LinkFaults::rollDuplicate(Dice& dice) const {
    return 100 * rollShare(dice) < duplicatePercent;
}

std::unique_ptr<Transport> withFaults(std::unique_ptr<Transport> inner, const LinkFaults& faults,
                                      std::uint64_t seed) {
    return std::make_unique<BadLink>(std::move(inner), faults, seed);
}

} // namespace redoubt
