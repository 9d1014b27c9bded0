#include "protocol/net/discovery.hpp"

#include "platform/network.hpp"
#include "protocol/net/udp_socket.hpp"
#include "protocol/secrets.hpp"

#include <algorithm>
#include <deque>
#include <set>

namespace redoubt {
namespace {

using namespace std::chrono_literals;

constexpr Duration forgetAfter = 4s;
constexpr std::size_t maxServers = 256;
constexpr int maxAnswersAtOnce = 1024;

} // namespace

class ServerFinder::Search {
public:
    void ask(const std::set<Address>& targets, Instant now) {
        while (!questions_.empty() && now - questions_.front().askedAt > forgetAfter) questions_.pop_front();
        questions_.push_back({randomNumber(), now});
        const Bytes request = encodeDatagram(SummaryRequest{questions_.back().nonce});
        for (const Address target : targets) socket_.send(target, request);
    }

    const std::vector<FoundServer>& poll(Instant now) {
        for (int count = 0; count < maxAnswersAtOnce; ++count) {
            const auto received = socket_.receive();
            if (!received) break;
            const auto datagram = decodeDatagram(received->bytes);
            if (const auto* reply = datagram ? std::get_if<SummaryReply>(&*datagram) : nullptr) {
                note(received->from, *reply, now);
            }
        }
        std::erase_if(servers_,
                      [now](const FoundServer& server) { return now - server.seenAt > forgetAfter; });
        return servers_;
    }

    int socket() const { return socket_.descriptor(); }

private:
    struct Question {
        std::uint64_t nonce{};
        Instant askedAt;
    };

    void note(Address from, const SummaryReply& reply, Instant now) {
        const auto question = std::ranges::find(questions_, reply.nonce, &Question::nonce);
        if (question == questions_.end()) return;

        const FoundServer found{from, reply.summary, now - question->askedAt, now};
        const auto known = std::ranges::find_if(servers_, [&](const FoundServer& server) {
            return server.summary.instance == reply.summary.instance || server.address == from;
        });
        if (known == servers_.end()) {
            if (servers_.size() < maxServers) servers_.push_back(found);
        } else if (known->address == from || (known->address.isLoopback() && !from.isLoopback())) {
            // Of a server on this machine, the address worth showing is the one that friends can use too.
            *known = found;
        }
    }

    UdpSocket socket_{Address{}};
    std::deque<Question> questions_;
    std::vector<FoundServer> servers_;
};

ServerFinder::ServerFinder() : search_(std::make_unique<Search>()) {}

ServerFinder::~ServerFinder() = default;

void ServerFinder::askLan(Instant now) {
    std::set<Address> targets;
    for (const NetworkInterface& interface : networkInterfaces()) {
        targets.insert({interface.broadcast, discoveryPort});
    }
    search_->ask(targets, now);
}

void ServerFinder::ask(Address server, Instant now) {
    search_->ask({server}, now);
}

const std::vector<FoundServer>& ServerFinder::poll(Instant now) {
    return search_->poll(now);
}

int ServerFinder::socket() const {
    return search_->socket();
}

} // namespace redoubt
