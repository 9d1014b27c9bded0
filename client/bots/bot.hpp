#pragma once

#include "client/bots/own_deeds.hpp"
#include "client/bots/plan.hpp"
#include "client/core/predictor.hpp"
#include "client/core/session.hpp"
#include "shared/driver/driver.hpp"

namespace redoubt {

enum class BotRole : std::uint8_t { Player, PredictingPlayer, Spectator };

/// What the bots of one test share.
struct BotContext {
    const LoadPlan& plan;
    Address server;
    Tally tally;
    std::optional<Welcome> welcome; ///< The newest.
    std::optional<LoadReport> load; ///< The newest.
};

/// One connection that plays as a person's would, and writes what it meets into the tally.
class Bot : private MatchObserver {
public:
    Bot(BotContext& context, BotRole role, std::uint64_t number, Instant now);
    Bot(const Bot&) = delete;
    Bot& operator=(const Bot&) = delete;

    /// `lag` is how late the tester is with this call, which is not held against the server.
    void update(Instant now, Duration lag);
    Instant nextDue() const { return session_.nextDue(); }

    void askLoad() { session_.send(AskLoad{}); }
    /// Counts what it was still waiting for when the test ended.
    void settle(Instant now);
    void leave(Instant now);

    bool playing() const { return session_.state() == SessionState::Joined; }
    bool leaving() const { return leftAt_.has_value(); }
    /// It needs no more updates.
    bool finished() const;

private:
    void matchBegan(const Match& match) override;
    void ticked(const TickRecord& record) override;

    SessionHooks hooks();
    Input drive();
    void takeLoad(const LoadReport& report);
    void countSnapshot(Duration gap, std::size_t bytes);
    Duration lessHiccup(Duration wait) const;
    Duration snapshotInterval() const;

    void followState();
    void countTraffic();
    void sayReady();
    void predict();

    BotContext& context_;
    std::uint64_t seed_;
    Instant startedAt_;
    Instant now_;
    Instant worldAt_;
    Instant nextReady_;
    std::optional<Instant> leftAt_;
    Instant hiccupEnd_;
    Duration hiccup_{};
    bool joined_{};
    bool ended_{};

    Session session_;
    SessionStats counted_;
    std::optional<OwnDeeds> deeds_;
    std::optional<Driver> driver_;
    std::unique_ptr<Predictor> predictor_;
    std::vector<Event> predictedEvents_;
};

} // namespace redoubt
