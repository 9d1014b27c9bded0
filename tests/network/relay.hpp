#pragma once

#include "protocol/net/bad_link.hpp"
#include "protocol/net/udp_socket.hpp"

#include <map>

namespace redoubt {

/// Stands between real clients and a real server on loopback, as a home router and a bad line would. It
/// spoils datagrams, so ENet itself has to cope, and keeps a capture of them.
class Relay {
public:
    explicit Relay(Address server) : server_(server) {}

    Address address() const { return front_.address(); }

    void update(Instant now) {
        while (auto received = front_.receive()) {
            outside_.try_emplace(received->from, Address{Address::loopbackHost, 0});
            toServer.push_back(received->bytes);
            carry({received->from, true, std::move(received->bytes)}, now);
        }
        for (const auto& [client, socket] : outside_) {
            while (auto received = socket.receive()) {
                toClients.push_back(received->bytes);
                carry({client, false, std::move(received->bytes)}, now);
            }
        }
        while (!underWay_.empty() && underWay_.begin()->first <= now)
            deliver(underWay_.extract(underWay_.begin()).mapped());
    }

    /// From now on the server sees each client at another port.
    void changePorts() { retired_.merge(outside_); }

    /// To the server, from where it saw the first client.
    void sendAsClient(ByteView datagram) const { outside_.begin()->second.send(server_, datagram); }

    LinkFaults faults;
    std::vector<Bytes> toServer;
    std::vector<Bytes> toClients;

private:
    struct Carried {
        Address client;
        bool fromClient{};
        Bytes bytes;
    };

    void carry(const Carried& datagram, Instant now) {
        for (int copies = faults.rollDuplicate(dice_) ? 2 : 1; copies > 0; --copies) {
            if (const auto delay = faults.rollDelay(dice_)) underWay_.emplace(now + *delay, datagram);
        }
    }

    void deliver(const Carried& datagram) const {
        if (!datagram.fromClient)
            front_.send(datagram.client, datagram.bytes);
        else if (outside_.contains(datagram.client))
            outside_.at(datagram.client).send(server_, datagram.bytes);
    }

    Address server_;
    UdpSocket front_{{Address::loopbackHost, 0}};
    std::map<Address, UdpSocket> outside_;
    std::multimap<Address, UdpSocket> retired_; ///< Kept open, so that their ports are not given out again.
    std::multimap<Instant, Carried> underWay_;
    Dice dice_{1};
};

} // namespace redoubt
