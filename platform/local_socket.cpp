#include "platform/local_socket.hpp"

#include "platform/files.hpp"

#include <sys/socket.h>
#include <sys/un.h>

#include <array>
#include <cerrno>
#include <cstddef>
#include <set>
#include <system_error>

namespace redoubt {
namespace {

class AbstractAddress {
public:
    // A path that starts with a zero byte is what makes an address abstract.
    explicit AbstractAddress(std::string_view name)
        : length_(name.copy(&address_.sun_path[1], sizeof address_.sun_path - 1)) {}

    const sockaddr* get() const { return reinterpret_cast<const sockaddr*>(&address_); }
    socklen_t size() const { return offsetof(sockaddr_un, sun_path) + 1 + length_; }

private:
    sockaddr_un address_{.sun_family = AF_UNIX};
    std::size_t length_;
};

} // namespace

LocalConnection::LocalConnection(Descriptor socket, Duration patience) : socket_(std::move(socket)) {
    const auto micros = std::chrono::ceil<std::chrono::microseconds>(patience).count();
    const timeval timeout{micros / std::micro::den, micros % std::micro::den};
    for (const int option : {SO_RCVTIMEO, SO_SNDTIMEO}) {
        setsockopt(socket_.number(), SOL_SOCKET, option, &timeout, sizeof timeout);
    }
}

std::optional<LocalConnection> LocalConnection::to(std::string_view name, Duration patience) {
    LocalConnection connection{Descriptor{socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0)}, patience};
    const AbstractAddress address{name};
    if (connect(connection.socket_.number(), address.get(), address.size()) != 0) return std::nullopt;
    return connection;
}

UserId LocalConnection::peer() const {
    ucred credentials{.uid = static_cast<uid_t>(-1)};
    socklen_t size = sizeof credentials;
    getsockopt(socket_.number(), SOL_SOCKET, SO_PEERCRED, &credentials, &size);
    return credentials.uid;
}

bool LocalConnection::send(std::string_view message) const {
    while (!message.empty()) {
        const auto sent = ::send(socket_.number(), message.data(), message.size(), MSG_NOSIGNAL);
        if (sent <= 0) return false;
        message.remove_prefix(sent);
    }
    return shutdown(socket_.number(), SHUT_WR) == 0;
}

std::optional<std::string> LocalConnection::receive(std::size_t maxBytes) const {
    std::string message;
    std::array<char, 4096> block{};
    while (message.size() <= maxBytes) {
        const auto count = recv(socket_.number(), block.data(), block.size(), 0);
        if (count == 0) return message;
        if (count < 0) break;
        message.append(block.data(), count);
    }
    return std::nullopt;
}

LocalListener::LocalListener(std::string_view name)
    : socket_(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0)) {
    const AbstractAddress address{name};
    if (!socket_ || bind(descriptor(), address.get(), address.size()) != 0 ||
        listen(descriptor(), SOMAXCONN) != 0) {
        throw std::system_error{errno, std::generic_category(), "cannot open a local socket"};
    }
}

std::optional<LocalConnection> LocalListener::accept(Duration patience) const {
    Descriptor accepted{accept4(descriptor(), nullptr, nullptr, SOCK_CLOEXEC)};
    if (!accepted) return std::nullopt;
    return LocalConnection{std::move(accepted), patience};
}

std::vector<std::string> localSocketNames(std::string_view prefix) {
    constexpr std::size_t maxTableBytes = std::size_t{256} << 20U;
    const std::string table = readFile("/proc/net/unix", maxTableBytes);
    const std::string marker = " @" + std::string{prefix};

    // A name ends its line, and stands once more for each connection to it.
    std::set<std::string> names;
    for (auto at = table.find(marker); at != std::string::npos; at = table.find(marker, at + 1)) {
        const std::size_t start = at + 2;
        names.insert(table.substr(start, table.find('\n', start) - start));
    }
    return {names.begin(), names.end()};
}

} // namespace redoubt
