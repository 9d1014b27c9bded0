#pragma once

#include "client/bots/threshold.hpp"
#include "protocol/net/bad_link.hpp"
#include "shared/kinds.hpp"

#include <string>
#include <vector>

namespace redoubt {

/// What a load test is asked to do.
struct LoadPlan {
    Endpoint server;
    std::string password;
    std::string room; ///< Empty: any with space.

    int count = 16;      ///< Players. In a search for the capacity, the most to try.
    int spectators{};    ///< Besides the players.
    int predicting = 16; ///< How many of the players also predict.
    Skill skill = Skill::Normal;
    double churn{}; ///< Bots replaced each second.
    LinkFaults faults;
    std::uint64_t seed = 1;

    Duration ramp{};
    Duration duration = std::chrono::seconds{30}; ///< After the ramp. In a search, the longest it may take.
    bool findCapacity{};
    Duration step = std::chrono::seconds{5}; ///< How long a search measures each number of players.

    std::vector<Threshold> thresholds; ///< Each replaces the default for its metric.
    bool defaultThresholds = true;
};

/// Spreads the joins of so many bots enough to be no burst.
constexpr Duration usualRampFor(int bots) {
    return bots * std::chrono::milliseconds{2};
}

} // namespace redoubt
