#pragma once

#include "protocol/net/transport.hpp"
#include "protocol/wire/messages.hpp"

#include <functional>
#include <memory>

namespace redoubt {

struct JoinRequest {
    std::vector<std::string> names{"Player"}; ///< One or two players.
    std::string password;
    bool spectate{};
    std::optional<RoomChoice> room = RoomChoice{}; ///< Empty: stay outside, to look at the rooms first.
    /// From an earlier run of this client. If the server no longer knows it, this is an ordinary join.
    std::optional<ResumeSecret> resume;
};

/// Opens a new socket, for the first attempt and for each resume.
using OpenTransport = std::function<std::unique_ptr<Transport>()>;

enum class SessionState : std::uint8_t {
    Connecting,
    Joined,
    Resuming, ///< The connection was lost and is being made again.
    Ended,
};

} // namespace redoubt
