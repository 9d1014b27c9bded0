#pragma once

#include "client/bots/distribution.hpp"
#include "protocol/net/transport.hpp"
#include "protocol/wire/messages.hpp"

#include <map>

namespace redoubt {

/// Connections that ended against their will, by cause.
class Losses {
public:
    struct Entry {
        std::uint64_t count{};
        std::string text; ///< What the first of them was told.
    };

    void add(const Farewell& farewell, std::uint64_t count = 1);
    Losses& operator+=(const Losses& other);

    std::uint64_t total() const;
    const std::map<Cause, Entry>& byCause() const { return byCause_; }

private:
    std::map<Cause, Entry> byCause_;
};

/// All that was measured in one stretch of time.
struct Tally {
    /// Appends the stretch that followed.
    Tally& operator+=(const Tally& later);

    Duration elapsed{};
    int connected{}; ///< At its end.

    std::uint64_t started{}; ///< Bots that tried to join, less those that replaced another.
    std::uint64_t joined{};
    std::uint64_t resumed{};
    Losses refused;
    Losses dropped;
    Distribution joinTime;

    Duration connectedTime{}; ///< Summed over the bots.
    std::uint64_t snapshots{};
    std::uint64_t snapshotsMissed{};
    std::uint64_t snapshotBytes{}; ///< With keyframes.
    std::uint64_t keyframes{};
    std::uint64_t checksumMismatches{};
    Traffic traffic;
    Distribution inputLatency;
    Distribution snapshotGap;

    std::uint64_t shots{};
    std::uint64_t kills{};
    std::uint64_t predictedTicks{};
    std::uint64_t correctedTicks{};

    LoadReport server;

    // About the tester itself.
    Distribution lag;      ///< From when a bot was due until it was served.
    Duration botTime{};    ///< Summed over the bots, connected or not.
    Duration behindTime{}; ///< The part of it that they spent waiting for the tester for over a tick.
    Duration cpuTime{};
    Duration pollInterval{}; ///< The longest that a packet could lie unread.
    std::uint64_t socketsDenied{};
};

/// What happened between two of the server's reports.
LoadReport loadBetween(const LoadReport& earlier, const LoadReport& later);
void addLoad(LoadReport& sum, const LoadReport& more);

} // namespace redoubt
