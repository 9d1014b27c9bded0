#include "protocol/net/enet_transport.hpp"

#include "protocol/net/datagram_guard.hpp"
#include "protocol/net/enet_queues.hpp"
#include "protocol/net/enet_support.hpp"
#include "protocol/net/udp_socket.hpp"
#include "protocol/rate_limit.hpp"
#include "protocol/wire/limits.hpp"

#include <algorithm>
#include <cerrno>
#include <utility>

namespace redoubt {
namespace {

using namespace std::chrono_literals;

constexpr int channelCount = 2;
constexpr int ipAndUdpHeaders = 28;
constexpr enet_uint32 datagramSize = 1200; // Passes tunnels and VPNs whole.
constexpr enet_uint32 pingIntervalMs = 2000;
constexpr enet_uint32 timeoutMs = 15'000;
constexpr int spareSlots = ENET_PROTOCOL_MAXIMUM_PEER_ID - maxConnections;
constexpr int maxServicesPerPoll = 1024;
constexpr int maxDatagramsPerPoll = 8192;
constexpr int maxSocketErrors = 64;
constexpr std::size_t maxWaitingFromClient = std::size_t{16} * 1024;
constexpr std::size_t maxBacklog = 1024; // Queued commands, each of at most one datagram.
constexpr Duration unsettledFor = 5s;
constexpr Duration sweepInterval = 500ms;
// A client sends up to 60 a second, and acknowledgements. The burst covers a server that stood still.
constexpr Rate datagramsFromClient{2000, 4ms};

struct DestroyHost {
    void operator()(ENetHost* host) const { enet_host_destroy(host); }
};

/// ENet's clock is the wall's unless it is told otherwise before each use.
void setEnetClock(Instant now) {
    enet_time_set(std::chrono::duration_cast<std::chrono::milliseconds>(now.time_since_epoch()).count());
}

class EnetTransport final : public ServerTransport {
public:
    /// A client's transport has no `address`.
    EnetTransport(std::optional<Address> address, int slots) : serves_(address.has_value()), slots_(slots) {
        const ENetAddress local = toEnet(address.value_or(Address{}));
        host_.reset(enet_host_create(&local, slots, channelCount, 0, 0));
        if (!host_) throwCannotOpen(fromEnet(local));
        host_->maximumPacketSize = maxServerPacket;
        host_->maximumWaitingData = serves_ ? maxWaitingFromClient : 8 * maxServerPacket;
        host_->intercept = [](ENetHost*, ENetEvent*) { return polling->letsPass() ? 0 : 1; };
        if (serves_) host_->peerCount = 1;
    }

    EnetTransport(const EnetTransport&) = delete;
    EnetTransport& operator=(const EnetTransport&) = delete;
    ~EnetTransport() override { host_->peerCount = slots_.size(); }

    void poll(Instant now, TransportListener& listener) override {
        polling = this;
        listener_ = &listener;
        now_ = now;
        setEnetClock(now);
        const std::uint64_t limit = traffic_.datagramsReceived + maxDatagramsPerPoll;
        for (int count = 0; count < maxServicesPerPoll && traffic_.datagramsReceived < limit; ++count) {
            if (!service()) break;
        }
        if (now >= nextSweep_) sweep();
    }

    void flush(Instant now) override {
        if (!std::exchange(queued_, false)) return;
        setEnetClock(now);
        // ENet gives up at the first peer to which it cannot send, and says so only through errno.
        for (int attempt = 0; attempt < maxSocketErrors; ++attempt) {
            errno = 0;
            enet_host_flush(host_.get());
            if (errno == 0 || errno == EAGAIN) break;
        }
        collectTotals();
    }

    void connect(Address server, std::uint32_t cookie) override {
        const ENetAddress address = toEnet(server);
        enet_host_connect(host_.get(), &address, channelCount, cookie);
        queued_ = true;
    }

    void send(PeerId id, Channel channel, ByteView bytes) override {
        ENetPeer* peer = peerOf(id);
        if (peer == nullptr) return;
        const enet_uint32 flags = channel == Channel::Reliable
                                      ? ENET_PACKET_FLAG_RELIABLE
                                      : ENET_PACKET_FLAG_UNSEQUENCED | ENET_PACKET_FLAG_UNRELIABLE_FRAGMENT;
        ENetPacket* packet = enet_packet_create(bytes.data(), bytes.size(), flags);
        if (enet_peer_send(peer, static_cast<enet_uint8>(channel), packet) != 0) enet_packet_destroy(packet);
        queued_ = true;
    }

    void sendDatagram(Address to, ByteView datagram) override {
        sendFrom(host_->socket, to, datagram);
        ++traffic_.datagramsSent;
        traffic_.bytesSent += datagram.size() + ipAndUdpHeaders;
    }

    void disconnect(PeerId id) override {
        ENetPeer* peer = peerOf(id);
        if (peer == nullptr) return;
        slotOf(*peer) = {.unsettledSince = now_};
        enet_peer_disconnect_later(peer, 0);
        queued_ = true;
    }

    Traffic traffic() const override { return traffic_; }
    int socket() const override { return host_->socket; }
    Address address() const override { return fromEnet(host_->address); }

    bool busy() const override {
        return std::ranges::any_of(peers(), [](const ENetPeer& peer) { return !isFree(peer); });
    }

private:
    /// What we know of an ENet peer.
    struct Slot {
        PeerId
            id{}; ///< 0 while the listener does not know the connection: before it is made or after its end.
        Instant unsettledSince;
        Allowance datagrams;
        bool misbehaved{};
    };

    static constexpr int indexBits = 12;
    /// ENet's intercept callback has no user pointer.
    static inline thread_local EnetTransport* polling = nullptr;

    static bool isFree(const ENetPeer& peer) { return peer.state == ENET_PEER_STATE_DISCONNECTED; }

    /// ENet scans `peerCount` peers several times a tick, so that is kept down to those in use.
    std::span<ENetPeer> peers() const { return {host_->peers, host_->peerCount}; }
    Slot& slotOf(const ENetPeer& peer) { return slots_[peer.incomingPeerID]; }

    ENetPeer* peerOf(PeerId id) {
        const std::size_t index = id & ((1U << indexBits) - 1);
        return id != 0 && index < slots_.size() && slots_[index].id == id ? &host_->peers[index] : nullptr;
    }

    /// Returns whether more may be waiting. ENet stops reading at a new connection, at an empty or oversized
    /// datagram and after a fixed number; only errno tells that the socket has run dry.
    bool service() {
        ENetEvent event;
        errno = 0;
        int result = enet_host_service(host_.get(), &event, 0);
        const bool more = errno != EAGAIN;
        for (; result > 0; result = enet_host_check_events(host_.get(), &event)) handle(event);
        collectTotals();
        // Otherwise every join and leave would send a reliable command to every peer.
        host_->recalculateBandwidthLimits = 0;
        return more;
    }

    void collectTotals() {
        const enet_uint32 sent = std::exchange(host_->totalSentPackets, 0);
        const enet_uint32 received = std::exchange(host_->totalReceivedPackets, 0);
        traffic_.datagramsSent += sent;
        traffic_.datagramsReceived += received;
        traffic_.bytesSent += std::exchange(host_->totalSentData, 0) + sent * ipAndUdpHeaders;
        traffic_.bytesReceived += std::exchange(host_->totalReceivedData, 0) + received * ipAndUdpHeaders;
    }

    void handle(const ENetEvent& event) {
        ENetPeer& peer = *event.peer;
        Slot& slot = slotOf(peer);
        if (event.type == ENET_EVENT_TYPE_CONNECT) {
            // A rising round trip would make ENet's throttle discard our packets.
            peer.packetThrottleDeceleration = 0;
            peer.mtu = datagramSize;
            enet_peer_ping_interval(&peer, pingIntervalMs);
            enet_peer_timeout(&peer, 0, timeoutMs, timeoutMs);
            generation_ = generation_ % (UINT32_MAX >> indexBits) + 1;
            slot = {.id = generation_ << indexBits | peer.incomingPeerID};
            listener_->connected(slot.id, fromEnet(peer.address));
        } else if (event.type == ENET_EVENT_TYPE_RECEIVE) {
            const std::unique_ptr<ENetPacket, decltype(&enet_packet_destroy)> packet{event.packet,
                                                                                     enet_packet_destroy};
            const Channel channel = event.channelID == 0 ? Channel::Reliable : Channel::Unsequenced;
            if (slot.id != 0) listener_->received(slot.id, channel, {packet->data, packet->dataLength});
        } else {
            forget(slot, LinkEnd::Lost);
        }
    }

    void forget(Slot& slot, LinkEnd end) {
        if (const PeerId id = std::exchange(slot, {}).id) listener_->disconnected(id, end);
    }

    /// Whether ENet may see the datagram that it has just read.
    bool letsPass() {
        const ByteView datagram{host_->receivedData, host_->receivedDataLength};
        const Address from = fromEnet(host_->receivedAddress);
        const Inspection seen = serves_ ? inspectFromClient(datagram) : inspectFromServer(datagram);
        if (seen.kind == Inspection::Kind::Ours) {
            listener_->receivedDatagram(from, datagram);
            return false;
        }
        const bool passes = seen.kind == Inspection::Kind::Connect
                                ? listener_->admits(from, seen.cookie) && makeRoom()
                                : seen.kind != Inspection::Kind::Noise && behaves(seen, from);
        if (!passes) ++traffic_.datagramsRejected;
        return passes;
    }

    bool behaves(const Inspection& seen, Address from) {
        if (seen.peer >= host_->peerCount || fromEnet(host_->peers[seen.peer].address) != from) return false;
        Slot& slot = slots_[seen.peer];
        if (seen.kind == Inspection::Kind::Forbidden ||
            (serves_ && !slot.datagrams.take(datagramsFromClient, now_))) {
            slot.misbehaved = true;
        }
        return !slot.misbehaved;
    }

    /// ENet will give the first free peer to the newcomer. If there is none, the oldest unsettled one goes.
    bool makeRoom() {
        if (std::ranges::none_of(peers(), isFree) && host_->peerCount < slots_.size()) ++host_->peerCount;
        const auto all = peers();
        auto chosen = std::ranges::find_if(all, isFree);
        if (chosen == all.end()) {
            chosen = std::ranges::min_element(all, {}, [this](const ENetPeer& peer) {
                return slotOf(peer).id == 0 ? slotOf(peer).unsettledSince : Instant::max();
            });
            if (slotOf(*chosen).id != 0) return false;
            enet_peer_reset(&*chosen);
        }
        slotOf(*chosen) = {.unsettledSince = now_};
        return true;
    }

    void sweep() {
        nextSweep_ = now_ + sweepInterval;
        for (ENetPeer& peer : peers()) {
            Slot& slot = slotOf(peer);
            if (slot.id == 0) {
                if (serves_ && !isFree(peer) && now_ - slot.unsettledSince > unsettledFor)
                    enet_peer_reset(&peer);
            } else if (slot.misbehaved || backlogOf(peer) > maxBacklog) {
                enet_peer_disconnect_now(&peer, 0);
                forget(slot, LinkEnd::Misbehaved);
            } else {
                limitBackOff(peer);
                if (!serves_ && enet_list_empty(&peer.dispatchedCommands)) recountWaitingBytes(peer);
            }
        }
        while (host_->peerCount > 1 && isFree(peers().back())) --host_->peerCount;
    }

    bool serves_;
    std::vector<Slot> slots_;
    std::unique_ptr<ENetHost, DestroyHost> host_;
    TransportListener* listener_{};
    Instant now_;
    Instant nextSweep_ = Instant::min();
    std::uint32_t generation_{};
    bool queued_{};
    Traffic traffic_;
};

} // namespace

std::unique_ptr<ServerTransport> listenOn(Address address, int connections, int socketBufferBytes) {
    auto transport =
        std::make_unique<EnetTransport>(address, std::min(connections, maxConnections) + spareSlots);
    enet_socket_set_option(transport->socket(), ENET_SOCKOPT_RCVBUF, socketBufferBytes);
    enet_socket_set_option(transport->socket(), ENET_SOCKOPT_SNDBUF, socketBufferBytes);
    return transport;
}

std::unique_ptr<Transport> openClientTransport() {
    return std::make_unique<EnetTransport>(std::nullopt, 1);
}

} // namespace redoubt
