#pragma once

#include "platform/exit_code.hpp"
#include "platform/local_socket.hpp"
#include "platform/waiter.hpp"
#include "server/ops/configuration.hpp"
#include "server/ops/reports.hpp"

#include <thread>

// How `admin` and `health` reach a running server: through a local socket, and as its own user only.

namespace redoubt {

struct ControlRequest {
    std::vector<std::string> words; ///< A command and its arguments.
    ReportStyle style{};
};

struct ControlReply {
    std::string text;
    int exitCode = exitSuccess;
};

class ControlListener {
public:
    using Handler = std::function<ControlReply(const ControlRequest&)>;

    /// `game` tells this server from others. `handler` gets one request at a time, on the listener's thread.
    ControlListener(Address game, Handler handler);

private:
    void run(const std::stop_token& stop) const;

    Handler handler_;
    LocalListener listener_;
    Waiter waiter_;
    std::jthread thread_;
};

/// Asks the chosen server. With no port chosen, that is the user's only one, or the one on the usual port.
/// Throws std::runtime_error if there is no such server or it does not answer.
ControlReply askServer(const ServerChoice& choice, const ControlRequest& request);

} // namespace redoubt
