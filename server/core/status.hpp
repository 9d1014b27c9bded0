#pragma once

#include "protocol/net/address.hpp"
#include "protocol/wire/messages.hpp"

#include <array>
#include <string>
#include <vector>

namespace redoubt {

/// Names one login for as long as the server runs, also across resumes.
using PlayerId = std::uint32_t;

struct PlayerStatus {
    PlayerId id{};
    std::vector<std::string> names; ///< Two, if two play at one machine.
    Address address;
    RoomId roomId{}; ///< 0 outside any room.
    std::string room;
    bool seated{};
    bool away{}; ///< It lost its connection and may still resume.
    bool muted{};
    int score{};
};

struct RoomStatus {
    RoomSummary summary;
    int bots{};
    bool isPrivate{}; ///< Its name is what lets friends in, so show it to the operator only.
};

/// Since the server started.
struct ServerCounters {
    std::uint64_t joins{};
    std::uint64_t resumes{};
    std::uint64_t matches{};
    std::uint64_t keyframes{};
    std::uint64_t snapshots{};
    std::uint64_t snapshotBytes{};
    std::uint64_t limitedQueries{};
    std::array<std::uint64_t, countOf<Cause>> refusals{}; ///< Before a login succeeded.
    std::array<std::uint64_t, countOf<Cause>> drops{};    ///< After it.
    LoadReport load;
};

} // namespace redoubt
