#include "tests/support/memory_network.hpp"

#include <utility>

namespace redoubt {
namespace {

constexpr Duration timeout = std::chrono::seconds{15};
constexpr int datagramHeaders = 28;
constexpr int packetHeaders = datagramHeaders + 10;

struct Letter {
    enum class Kind : std::uint8_t { Datagram, Connect, Accept, Reliable, Unsequenced, Disconnect };

    Kind kind{};
    Address to;
    PeerId peer{}; ///< The same at both ends.
    Bytes bytes;
    std::uint32_t cookie{};
    Address from;
};

} // namespace

class MemoryNetwork::Socket final : public Transport {
public:
    Socket(MemoryNetwork& network, Address address) : network_(network), address_(address) {
        network.sockets_[address] = this;
    }
    Socket(const Socket&) = delete;
    Socket& operator=(const Socket&) = delete;
    ~Socket() override { network_.sockets_.erase(address_); }

    void poll(Instant now, TransportListener& listener) override {
        for (const Letter& letter : std::exchange(inbox_, {})) deliver(letter, now, listener);
        if (now < nextCheck_) return;
        nextCheck_ = now + std::chrono::seconds{1};
        for (auto [id, peer] : std::map{peers_}) {
            if (const Socket* other = reach(peer.address); other != nullptr && other->peers_.contains(id)) {
                if (peers_.contains(id)) peers_[id].heardAt = now;
            } else if (now - peer.heardAt > timeout && peers_.erase(id) > 0) {
                listener.disconnected(id, LinkEnd::Lost);
            }
        }
    }

    void flush(Instant /*now*/) override {
        for (Letter& letter : std::exchange(outbox_, {})) {
            letter.from = address_;
            if (Socket* other = reach(letter.to)) {
                ++traffic_.datagramsSent;
                traffic_.bytesSent += wireSize(letter);
                other->inbox_.push_back(std::move(letter));
            } else if (letter.kind == Letter::Kind::Reliable && peers_.contains(letter.peer)) {
                outbox_.push_back(std::move(letter));
            }
        }
    }

    void connect(Address server, std::uint32_t cookie) override {
        outbox_.push_back({Letter::Kind::Connect, server, ++network_.lastPeer_, {}, cookie});
    }

    void send(PeerId peer, Channel channel, ByteView packet) override {
        const auto known = peers_.find(peer);
        if (known == peers_.end()) return;
        outbox_.push_back({channel == Channel::Reliable ? Letter::Kind::Reliable : Letter::Kind::Unsequenced,
                           known->second.address,
                           peer,
                           {packet.begin(), packet.end()}});
    }

    void sendDatagram(Address to, ByteView datagram) override {
        outbox_.push_back({Letter::Kind::Datagram, to, 0, {datagram.begin(), datagram.end()}});
    }

    void disconnect(PeerId peer) override {
        if (auto known = peers_.extract(peer))
            outbox_.push_back({Letter::Kind::Disconnect, known.mapped().address, peer});
    }

    Traffic traffic() const override { return traffic_; }

private:
    struct Peer {
        Address address;
        Instant heardAt;
    };

    static std::size_t wireSize(const Letter& letter) {
        return letter.bytes.size() +
               (letter.kind == Letter::Kind::Datagram ? datagramHeaders : packetHeaders);
    }

    Socket* reach(Address other) const {
        if (network_.cutOff_.contains(address_.host) || network_.cutOff_.contains(other.host)) return nullptr;
        const auto entry = network_.sockets_.find(other);
        return entry == network_.sockets_.end() ? nullptr : entry->second;
    }

    void deliver(const Letter& letter, Instant now, TransportListener& listener) {
        ++traffic_.datagramsReceived;
        traffic_.bytesReceived += wireSize(letter);
        switch (letter.kind) {
        case Letter::Kind::Datagram: listener.receivedDatagram(letter.from, letter.bytes); break;
        case Letter::Kind::Connect:
            if (!listener.admits(letter.from, letter.cookie)) break;
            outbox_.push_back({Letter::Kind::Accept, letter.from, letter.peer});
            [[fallthrough]];
        case Letter::Kind::Accept:
            peers_[letter.peer] = {letter.from, now};
            listener.connected(letter.peer, letter.from);
            break;
        case Letter::Kind::Reliable:
        case Letter::Kind::Unsequenced:
            if (!peers_.contains(letter.peer)) break;
            listener.received(
                letter.peer, letter.kind == Letter::Kind::Reliable ? Channel::Reliable : Channel::Unsequenced,
                letter.bytes);
            break;
        case Letter::Kind::Disconnect:
            if (peers_.erase(letter.peer) > 0) listener.disconnected(letter.peer, LinkEnd::Lost);
            break;
        }
    }

    MemoryNetwork& network_;
    Address address_;
    std::map<PeerId, Peer> peers_;
    std::vector<Letter> inbox_;
    std::vector<Letter> outbox_;
    Instant nextCheck_ = Instant::min();
    Traffic traffic_;
};

std::unique_ptr<Transport> MemoryNetwork::open(Address address) {
    while (address.port == 0 || sockets_.contains(address)) address.port = ++lastPort_;
    return std::make_unique<Socket>(*this, address);
}

void MemoryNetwork::setCutOff(std::uint32_t host, bool cutOff) {
    if (cutOff)
        cutOff_.insert(host);
    else
        cutOff_.erase(host);
}

} // namespace redoubt
