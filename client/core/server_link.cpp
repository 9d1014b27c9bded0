#include "client/core/server_link.hpp"

#include "protocol/secrets.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace redoubt {
namespace {

using namespace std::chrono_literals;

constexpr Duration cookieRetry = 250ms;
constexpr Duration firstReplyTime = 5s;
constexpr Duration stepTime = 5s;
constexpr Duration silenceTime = 4s;
constexpr Duration joinTime = 25s;
/// As long as the server takes to notice a loss and then keeps the seat.
constexpr Duration resumeTime = 45s;

} // namespace

ServerLink::ServerLink(Address server, JoinRequest request, OpenTransport open, LinkListener& listener,
                       Instant now)
    : given_(server), server_(server), request_(std::move(request)), open_(std::move(open)),
      listener_(listener), now_(now), tryingSince_(now) {
    // With a secret of our own from the start, a login whose welcome gets lost is resumed and not made twice.
    if (!request_.resume) fillRandomly(request_.resume.emplace());
}

void ServerLink::receive(Instant now, bool expectSnapshots) {
    now_ = now;
    if (step_ == Step::Dial && state_ != SessionState::Ended) dial();
    if (!transport_) return;
    transport_->poll(now, *this);
    if (state_ != SessionState::Ended)
        checkTime(expectSnapshots);
    else if (step_ == Step::Dial)
        closeTransport();
}

void ServerLink::flush(Instant now) {
    if (transport_) transport_->flush(now);
}

void ServerLink::send(const ClientMessage& message) {
    if (state_ != SessionState::Joined) return;
    transport_->send(*peer_, Channel::Reliable, secure_->seal(encodeMessage(message)));
}

void ServerLink::sendUnsequenced(ByteView packet) {
    if (state_ == SessionState::Joined) transport_->send(*peer_, Channel::Unsequenced, packet);
}

void ServerLink::leave() {
    if (state_ == SessionState::Ended) return;
    if (step_ < Step::Login) {
        end(std::nullopt);
        return;
    }
    // The server ends the connection, which tells us that the goodbye arrived.
    transport_->send(*peer_, Channel::Reliable, secure_->seal(encodeMessage(Goodbye{})));
    state_ = SessionState::Ended;
}

Traffic ServerLink::traffic() const {
    return transport_ ? earlierTraffic_ + transport_->traffic() : earlierTraffic_;
}

void ServerLink::connected(PeerId peer, Address /*address*/) {
    peer_ = peer;
    if (step_ != Step::Connect) return;
    secure_.emplace(Side::Client);
    transport_->send(peer, Channel::Reliable, secure_->publicKey());
    advance(Step::Keys);
}

void ServerLink::received(PeerId /*peer*/, Channel channel, ByteView packet) {
    if (state_ == SessionState::Ended || step_ < Step::Keys) return;
    heardAt_ = now_;
    try {
        if (channel == Channel::Unsequenced) {
            if (step_ == Step::Done) listener_.receiveSnapshot(packet);
        } else if (step_ == Step::Keys) {
            logIn(packet);
        } else {
            handle(decodeServerMessage(secure_->open(packet)));
        }
    } catch (const MalformedPacket& error) {
        end(Farewell{Cause::BrokenServer,
                     fmt::format("The server sent something that makes no sense: {}.", error.what())});
    }
}

void ServerLink::disconnected(PeerId /*peer*/, LinkEnd how) {
    peer_.reset();
    if (how == LinkEnd::Misbehaved && state_ != SessionState::Ended) {
        end(Farewell{Cause::BrokenServer, "The server sent packets of a kind that Redoubt never sends."});
    }
    redial();
}

void ServerLink::receivedDatagram(Address from, ByteView bytes) {
    const auto datagram = step_ == Step::Cookie ? decodeDatagram(bytes) : std::nullopt;
    if (!datagram) return;
    if (const auto* refusal = std::get_if<VersionRefusal>(&*datagram);
        refusal != nullptr && refusal->nonce == nonce_) {
        end(Farewell{Cause::Version, explainMismatch(Version::ours(), refusal->server)});
    }
    const auto* reply = std::get_if<CookieReply>(&*datagram);
    if (reply == nullptr || reply->nonce != nonce_) return;

    answered_ = true;
    if (from == server_) {
        transport_->connect(server_, reply->cookie);
        advance(Step::Connect);
    } else {
        // The cookie is for the address that we had on the way to the first one, so ask again.
        server_ = from;
        nonce_ = randomNumber();
        askForCookie();
    }
}

void ServerLink::dial() {
    closeTransport();
    try {
        transport_ = open_();
    } catch (const NetworkError& error) {
        end(Farewell{Cause::NoSocket, fmt::format("This machine {}.", error.what())});
        return;
    }
    server_ = given_;
    nonce_ = randomNumber();
    step_ = Step::Cookie;
    stepSince_ = now_ - cookieRetry;
}

void ServerLink::askForCookie() {
    transport_->sendDatagram(server_, encodeDatagram(CookieRequest{nonce_, Version::ours()}));
    advance(Step::Cookie);
}

void ServerLink::logIn(ByteView serverKey) {
    secure_->establish(serverKey);
    Login login{request_.names, request_.spectate, std::nullopt, request_.resume, request_.room};
    if (!request_.password.empty()) login.password = secure_->proofOf(request_.password);
    transport_->send(*peer_, Channel::Reliable, secure_->seal(encodeMessage(login)));
    roundTrip_ = now_ - stepSince_;
    advance(Step::Login);
}

void ServerLink::handle(const ServerMessage& message) {
    if (const auto* farewell = std::get_if<Farewell>(&message)) {
        // A join that was held up on the way is worth another try.
        if (farewell->cause == Cause::LoginTimeout)
            redial();
        else
            end(*farewell);
        return;
    }
    const auto* welcome = std::get_if<Welcome>(&message);
    if ((welcome != nullptr) != (step_ == Step::Login)) throw MalformedPacket{"a message out of turn"};
    if (welcome != nullptr) {
        if (state_ == SessionState::Resuming) ++resumes_;
        state_ = SessionState::Joined;
        request_.resume = welcome->resume;
        roundTrip_ = std::min(roundTrip_, now_ - stepSince_);
        advance(Step::Done);
    }
    rememberPlace(message);
    listener_.receive(message);
}

/// If the server has forgotten us by the time we resume, the new login asks for the same place again.
void ServerLink::rememberPlace(const ServerMessage& message) {
    if (std::holds_alternative<LeftRoom>(message)) request_.room.reset();
    const auto* room = std::get_if<RoomState>(&message);
    if (room == nullptr) return;
    request_.room = RoomChoice{.name = room->keepsItsName ? room->name : ""};
    request_.spectate = room->ownSeats.empty() && !room->waitingForSeat;
}

void ServerLink::checkTime(bool expectSnapshots) {
    if (state_ == SessionState::Joined) {
        if (!expectSnapshots) heardAt_ = now_;
        if (now_ - heardAt_ > silenceTime) redial();
    } else if (state_ == SessionState::Resuming && now_ - tryingSince_ > resumeTime) {
        end(Farewell{Cause::ConnectionLost,
                     fmt::format("The connection to {} was lost and could not be made again. "
                                 "Check your network, then join again.",
                                 toString(given_))});
    } else if (state_ == SessionState::Connecting &&
               now_ - tryingSince_ > (answered_ ? joinTime : firstReplyTime)) {
        end(Farewell{Cause::NoReply,
                     fmt::format("No reply from {}. Check the address, that the server is running, and "
                                 "that UDP port {} is open.",
                                 toString(given_), given_.port)});
    } else if (step_ == Step::Cookie) {
        if (now_ - stepSince_ >= cookieRetry) askForCookie();
    } else if (now_ - stepSince_ > stepTime) {
        redial();
    }
}

void ServerLink::advance(Step step) {
    step_ = step;
    stepSince_ = now_;
}

/// The transport may be in the middle of a call, so it is only replaced by the next receive().
void ServerLink::redial() {
    if (state_ == SessionState::Joined) {
        state_ = SessionState::Resuming;
        tryingSince_ = now_;
    }
    advance(Step::Dial);
}

void ServerLink::end(std::optional<Farewell> farewell) {
    state_ = SessionState::Ended;
    farewell_ = std::move(farewell);
    advance(Step::Dial);
}

void ServerLink::closeTransport() {
    if (!transport_) return;
    if (peer_) {
        transport_->disconnect(*std::exchange(peer_, std::nullopt));
        transport_->flush(now_);
    }
    earlierTraffic_ = traffic();
    transport_.reset();
}

} // namespace redoubt
