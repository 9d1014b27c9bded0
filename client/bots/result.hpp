#pragma once

#include "client/bots/judgement.hpp"
#include "client/bots/metrics.hpp"

namespace redoubt {

/// About a second of a test.
struct TimelineEntry {
    Duration end{}; ///< Since the test began.
    Figures figures;
};

/// What kept a search from finding more.
enum class CapacityLimit : std::uint8_t { Server, ServerSettings, Tester, Count, Time };
template <>
inline constexpr auto namesOf<CapacityLimit> =
    std::to_array<std::string_view>({"server", "server_settings", "tester", "count", "time"});

struct CapacityStep {
    int players{};
    Judgement judgement;
    Figures figures;
};

struct Capacity {
    int players{};
    CapacityLimit limit{};
    std::string explanation;
    std::vector<CapacityStep> steps;
};

struct LoadResult {
    std::string serverName;
    bool interrupted{};
    Tally tally; ///< After a search, that of the best step.
    Judgement judgement;
    std::vector<TimelineEntry> timeline;
    std::optional<Capacity> capacity;
};

} // namespace redoubt
