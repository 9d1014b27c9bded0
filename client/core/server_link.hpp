#pragma once

#include "client/core/join_request.hpp"
#include "protocol/wire/datagrams.hpp"
#include "protocol/wire/secure_channel.hpp"

namespace redoubt {

class LinkListener {
public:
    virtual ~LinkListener() = default;

    /// May throw MalformedPacket, which ends the link.
    virtual void receive(const ServerMessage& message) = 0;
    virtual void receiveSnapshot(ByteView packet) = 0;
};

/// The way to one server: cookie, connection, keys and login, and all of them again when it breaks.
class ServerLink : private TransportListener {
public:
    ServerLink(Address server, JoinRequest request, OpenTransport open, LinkListener& listener, Instant now);

    /// While `expectSnapshots`, a few seconds of silence count as a broken connection.
    void receive(Instant now, bool expectSnapshots);
    void flush(Instant now);

    void send(const ClientMessage& message);
    void sendUnsequenced(ByteView packet);
    void leave();

    SessionState state() const { return state_; }
    const std::optional<Farewell>& farewell() const { return farewell_; }
    /// As the handshake found it.
    Duration roundTrip() const { return roundTrip_; }
    std::uint64_t resumes() const { return resumes_; }
    Traffic traffic() const;
    int socket() const { return transport_ ? transport_->socket() : -1; }

private:
    enum class Step : std::uint8_t { Dial, Cookie, Connect, Keys, Login, Done };

    void connected(PeerId peer, Address address) override;
    void received(PeerId peer, Channel channel, ByteView packet) override;
    void disconnected(PeerId peer, LinkEnd how) override;
    void receivedDatagram(Address from, ByteView bytes) override;

    void dial();
    void askForCookie();
    void logIn(ByteView serverKey);
    void handle(const ServerMessage& message);
    void rememberPlace(const ServerMessage& message);
    void checkTime(bool expectSnapshots);
    void advance(Step step);
    void redial();
    void end(std::optional<Farewell> farewell);
    void closeTransport();

    Address given_;
    Address server_; ///< Where the answers come from, which on a host with several addresses may be another.
    JoinRequest request_;
    OpenTransport open_;
    LinkListener& listener_;

    std::unique_ptr<Transport> transport_;
    std::optional<PeerId> peer_;
    std::optional<SecureChannel> secure_;
    std::uint64_t nonce_{};

    SessionState state_ = SessionState::Connecting;
    std::optional<Farewell> farewell_;
    Step step_ = Step::Dial;
    bool answered_{};
    Instant now_;
    Instant tryingSince_;
    Instant stepSince_;
    Instant heardAt_;
    Duration roundTrip_{};
    std::uint64_t resumes_{};
    Traffic earlierTraffic_;
};

} // namespace redoubt
