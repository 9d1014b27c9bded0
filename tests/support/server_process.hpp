#pragma once

#include "protocol/net/address.hpp"
#include "tests/support/process.hpp"
#include "tests/support/temp_folder.hpp"

namespace redoubt {

/// The value of `key` in a plain line of the server's log, if it needed no quotes.
std::string logField(const std::string& line, const std::string& key);

/// A real redoubt-server on a free port of loopback, without LAN discovery, and with a data folder of its
/// own.
class ServerProcess {
public:
    /// Returns once it listens. `flags` override those above. `wrapper` is a command that runs the server.
    explicit ServerProcess(const Words& flags = {}, const Variables& variables = {},
                           const Words& wrapper = {});

    Process& process() { return process_; }
    Address address() const { return address_; }
    std::string port() const { return std::to_string(address_.port); }
    /// HOST:PORT.
    std::string endpoint() const { return toString(address_); }

    /// Runs `redoubt-server admin` for this server.
    Finished admin(const Words& command) const;

private:
    TempFolder data_;
    Process process_;
    Address address_;
};

/// The words of `first`, then those of `second`.
Words operator+(Words first, const Words& second);

} // namespace redoubt
