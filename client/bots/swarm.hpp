#pragma once

#include "client/bots/bot.hpp"

#include <queue>

namespace redoubt {

/// All the bots of a test, each served at its own moment of the tick, as separate machines would be.
class Swarm {
public:
    Swarm(const LoadPlan& plan, Address server);
    Swarm(const Swarm&) = delete;
    Swarm& operator=(const Swarm&) = delete;

    /// Bots join evenly over `ramp`, or leave at once, until there are so many besides the spectators.
    /// Those that were refused or dropped get a successor.
    void setPlayers(int players, Duration ramp, Instant now);

    /// Serves every bot that is due by `until`.
    void serve(Instant until);
    /// Empty once no bot is left.
    std::optional<Instant> nextDue() const;

    /// Counts what the bots are still waiting for.
    void settle(Instant now);
    void dismissAll(Instant now);

    /// What was measured since the last call.
    Tally takeTally();
    const BotContext& context() const { return context_; }

private:
    /// A bot's place, which outlasts it.
    struct Place {
        std::unique_ptr<Bot> bot;
        bool scheduled{};
    };
    using Appointment = std::pair<Instant, std::size_t>;

    void serve(std::size_t index, Instant due);
    void dismissFrom(std::size_t first, Instant now);
    void churn(Instant now);
    void askLoad(Instant now);
    BotRole roleAt(std::size_t index) const;
    Duration pollInterval() const;

    BotContext context_;
    std::vector<Place> places_; ///< The spectators', then the players'.
    std::size_t wanted_{};
    std::priority_queue<Appointment, std::vector<Appointment>, std::greater<>> agenda_;
    std::uint64_t botsMade_{};
    Dice dice_;
    Instant nextChurn_ = Instant::max();
    Instant nextLoadQuestion_;
};

} // namespace redoubt
