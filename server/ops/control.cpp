#include "server/ops/control.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <random>
#include <sstream>

namespace redoubt {
namespace {

constexpr std::string_view socketPrefix = "redoubt-server/";
constexpr std::size_t maxRequestBytes = std::size_t{16} << 10U;
constexpr std::size_t maxReplyBytes = std::size_t{64} << 20U;
constexpr std::chrono::seconds requestPatience{2};
constexpr std::chrono::seconds replyPatience{8};

// A request is its style as a digit, then each word ended by a zero byte. A reply is its exit code as a
// digit, then its text.

std::string encode(const ControlRequest& request) {
    std::string message = request.style == ReportStyle::Json ? "1" : "0";
    for (const std::string& word : request.words) message += word + '\0';
    return message;
}

ControlRequest decodeRequest(const std::string& message) {
    ControlRequest request{.style = message.front() == '1' ? ReportStyle::Json : ReportStyle::Text};
    std::istringstream words{message.substr(1)};
    for (std::string word; std::getline(words, word, '\0');) request.words.push_back(word);
    return request;
}

/// Anybody can take any name, so this one ends in a number that nobody can guess.
std::string socketNameFor(Address game) {
    std::random_device random;
    return fmt::format("{}{:x}/{:x}/{:08x}{:08x}", socketPrefix, game.host, game.port, random(), random());
}

struct RunningServer {
    Address game;
    std::string socketName;
};

std::vector<RunningServer> runningServers(const ServerChoice& choice) {
    std::vector<RunningServer> servers;
    for (const std::string& name : localSocketNames(socketPrefix)) {
        std::istringstream fields{name.substr(socketPrefix.size())};
        Address game;
        char slash{};
        if (!(fields >> std::hex >> game.host >> slash >> game.port)) continue;
        if (choice.host.value_or(game.host) == game.host && choice.port.value_or(game.port) == game.port) {
            servers.push_back({game, name});
        }
    }
    return servers;
}

struct OwnServer {
    Address game;
    LocalConnection connection;
};

LocalConnection connectTo(const ServerChoice& choice) {
    std::vector<OwnServer> own;
    std::string others;
    for (const auto& [game, name] : runningServers(choice)) {
        auto connection = LocalConnection::to(name, replyPatience);
        if (!connection) continue;
        if (connection->peer() == currentUser()) {
            own.push_back({game, std::move(*connection)});
        } else {
            others += fmt::format("; the one on {} takes commands only from UID {}", toString(game),
                                  connection->peer());
        }
    }
    if (own.empty()) {
        throw std::runtime_error{fmt::format("UID {} runs no server {}{}", currentUser(),
                                             choice.port ? fmt::format("on port {}", *choice.port) : "here",
                                             others)};
    }
    if (own.size() == 1) return std::move(own.front().connection);

    const auto onUsualPort = [](const OwnServer& server) { return server.game.port == defaultPort; };
    if (std::ranges::count_if(own, onUsualPort) == 1)
        return std::move(std::ranges::find_if(own, onUsualPort)->connection);

    std::string addresses;
    for (const OwnServer& server : own) addresses += ' ' + toString(server.game);
    throw UsageError{"several servers are running; choose with --port and --bind:" + addresses};
}

} // namespace

ControlListener::ControlListener(Address game, Handler handler)
    : handler_(std::move(handler)), listener_(socketNameFor(game)),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

void ControlListener::run(const std::stop_token& stop) const {
    const std::stop_callback wakeToStop{stop, [this] { waiter_.wake(); }};
    while (!stop.stop_requested()) {
        waiter_.wait(std::nullopt, std::array{listener_.descriptor()});
        const auto connection = listener_.accept(requestPatience);
        if (!connection || connection->peer() != currentUser()) continue;

        const auto message = connection->receive(maxRequestBytes);
        if (!message || message->empty()) continue;
        const ControlReply reply = handler_(decodeRequest(*message));
        connection->send(std::to_string(reply.exitCode) + reply.text);
    }
}

ControlReply askServer(const ServerChoice& choice, const ControlRequest& request) {
    const std::string message = encode(request);
    if (message.size() > maxRequestBytes) throw UsageError{"the command is too long"};

    const LocalConnection connection = connectTo(choice);
    const auto reply = connection.send(message) ? connection.receive(maxReplyBytes) : std::nullopt;
    if (!reply || reply->empty()) throw std::runtime_error{"the server does not answer"};
    return {reply->substr(1), reply->front() - '0'};
}

} // namespace redoubt
