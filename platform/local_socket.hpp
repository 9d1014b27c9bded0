#pragma once

#include "platform/account.hpp"
#include "platform/descriptor.hpp"
#include "platform/time.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Linux's abstract sockets. They need no file, vanish with their process, and cannot be reached from another
// machine or network namespace. Any user may connect, so both sides must look at peer().

namespace redoubt {

/// Carries one message each way.
class LocalConnection {
public:
    /// `patience` bounds each wait for the other side.
    LocalConnection(Descriptor socket, Duration patience);

    /// Empty if nobody listens on `name`.
    static std::optional<LocalConnection> to(std::string_view name, Duration patience);

    /// As the kernel knows it.
    UserId peer() const;

    /// False if the other side has gone, or does not read.
    bool send(std::string_view message) const;
    /// Empty if the message is late or longer than `maxBytes`.
    std::optional<std::string> receive(std::size_t maxBytes) const;

private:
    Descriptor socket_;
};

class LocalListener {
public:
    /// Throws std::system_error.
    explicit LocalListener(std::string_view name);

    /// Never blocks.
    std::optional<LocalConnection> accept(Duration patience) const;
    int descriptor() const { return socket_.number(); }

private:
    Descriptor socket_;
};

/// The names in use that start with `prefix`, sorted. Throws FileError.
std::vector<std::string> localSocketNames(std::string_view prefix);

} // namespace redoubt
