// The floor under any server on ENet: one small datagram each way for each client and tick, and no game.
//   bench-bare-enet serve CLIENTS SECONDS       prints its port
//   bench-bare-enet play CLIENTS SECONDS PORT   prints how many packets a client got each second

#include "platform/process_state.hpp"
#include "protocol/frame.hpp"
#include "protocol/net/enet_support.hpp"
#include "tests/bench/figures.hpp"

#include <iostream>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

namespace redoubt {
namespace {

using Host = std::unique_ptr<ENetHost, decltype(&enet_host_destroy)>;

Host openHost(int peers) {
    const ENetAddress address = toEnet({Address::loopbackHost, 0});
    Host host{enet_host_create(&address, peers, 1, 0, 0), enet_host_destroy};
    if (!host) throw std::runtime_error{"cannot open a socket"};
    return host;
}

/// Takes what has arrived and sends each peer a packet. Returns how many packets had come.
int exchange(ENetHost& host, std::size_t packetSize) {
    int received = 0;
    ENetEvent event;
    // ENet reads up to 256 datagrams at a time, and sending is what makes a call costly.
    for (bool more = true; more;) {
        host.totalReceivedPackets = 0;
        more = false;
        int result = enet_host_service(&host, &event, 0);
        for (; result > 0; result = enet_host_check_events(&host, &event)) {
            if (event.type == ENET_EVENT_TYPE_RECEIVE) {
                ++received;
                enet_packet_destroy(event.packet);
            } else {
                event.peer->packetThrottleDeceleration = 0;
                more = true;
            }
        }
        more = more || host.totalReceivedPackets >= 256;
    }

    static const std::vector<enet_uint8> zeros(64);
    for (ENetPeer& peer : std::span{host.peers, host.peerCount}) {
        if (peer.state != ENET_PEER_STATE_CONNECTED) continue;
        enet_peer_send(&peer, 0, enet_packet_create(zeros.data(), packetSize, ENET_PACKET_FLAG_UNSEQUENCED));
    }
    enet_host_flush(&host);
    return received;
}

void serve(int clients, Duration duration) {
    constexpr std::size_t snapshotSize = 25;
    const Host host = openHost(clients);
    enet_socket_set_option(host->socket, ENET_SOCKOPT_RCVBUF, 4 * 1024 * 1024);
    std::cout << host->address.port << '\n' << std::flush;

    const Instant end = Clock::now() + duration;
    for (Instant tick = Clock::now(); Clock::now() < end; tick += tickPeriod) {
        std::this_thread::sleep_until(tick);
        exchange(*host, snapshotSize);
    }
}

void play(int clients, Duration duration, std::uint16_t port) {
    constexpr std::size_t inputSize = 6;
    raiseDescriptorLimit();
    const ENetAddress server = toEnet({Address::loopbackHost, port});
    std::vector<Host> hosts;
    for (int client = 0; client < clients; ++client) {
        enet_host_connect(hosts.emplace_back(openHost(1)).get(), &server, 1, 0);
    }

    double received = 0;
    const Instant end = Clock::now() + duration;
    for (Instant tick = Clock::now(); Clock::now() < end; tick += tickPeriod) {
        for (int client = 0; client < clients; ++client) {
            if (client % 64 == 0) std::this_thread::sleep_until(tick + tickPeriod * client / clients);
            received += exchange(*hosts[client], inputSize);
        }
    }
    std::cout << received / clients / toSeconds(duration) << '\n';
}

void run(const std::vector<std::string>& words) {
    if (words.size() == 3 && words[0] == "serve") {
        serve(std::stoi(words[1]), fromSeconds(std::stod(words[2])));
    } else if (words.size() == 4 && words[0] == "play") {
        play(std::stoi(words[1]), fromSeconds(std::stod(words[2])), std::stoi(words[3]));
    } else {
        throw std::invalid_argument{"give serve CLIENTS SECONDS, or play CLIENTS SECONDS PORT"};
    }
}

} // namespace
} // namespace redoubt

int main(int argc, char** argv) {
    return redoubt::runBenchmark([=] { redoubt::run({argv + 1, argv + argc}); });
}
