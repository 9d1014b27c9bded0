#include "client/bots/swarm.hpp"

#include <algorithm>
#include <utility>

namespace redoubt {
namespace {

using namespace std::chrono_literals;

constexpr Duration loadQuestionInterval = 500ms;
/// A few bots are polled often, which times their packets finely; a crowd once a tick, which is cheap.
constexpr Duration finestPollInterval = 1ms;
constexpr int pollsPerSecond = 12'000;

Duration churnInterval(const LoadPlan& plan) {
    return fromSeconds(std::min(1 / plan.churn, toSeconds(plan.duration) + 1));
}

} // namespace

Swarm::Swarm(const LoadPlan& plan, Address server) : context_{plan, server}, dice_(plan.seed) {}

void Swarm::setPlayers(int players, Duration ramp, Instant now) {
    wanted_ = context_.plan.spectators + players;
    dismissFrom(wanted_, now);
    places_.resize(std::max(places_.size(), wanted_));

    std::vector<std::size_t> vacant;
    for (std::size_t turn = 0; turn < wanted_; ++turn) {
        // Spectators come last, when there are rooms to watch.
        const std::size_t index = (context_.plan.spectators + turn) % wanted_;
        if (!std::exchange(places_[index].scheduled, true)) vacant.push_back(index);
    }
    for (std::int64_t turn = 0; turn < std::ssize(vacant); ++turn) {
        agenda_.emplace(now + std::max(ramp, tickPeriod) * turn / std::ssize(vacant), vacant[turn]);
    }
    if (context_.plan.churn > 0) nextChurn_ = now + ramp + churnInterval(context_.plan);
}

void Swarm::serve(Instant until) {
    while (!agenda_.empty() && agenda_.top().first <= until) {
        const auto [due, index] = agenda_.top();
        agenda_.pop();
        serve(index, due);
    }
    const Instant now = Clock::now();
    churn(now);
    askLoad(now);
}

std::optional<Instant> Swarm::nextDue() const {
    return agenda_.empty() ? std::nullopt : std::optional{agenda_.top().first};
}

void Swarm::settle(Instant now) {
    for (const Place& place : places_) {
        if (place.bot) place.bot->settle(now);
    }
}

void Swarm::dismissAll(Instant now) {
    wanted_ = 0;
    nextChurn_ = Instant::max();
    dismissFrom(0, now);
    agenda_ = {};
    for (std::size_t index = 0; index < places_.size(); ++index) {
        places_[index].scheduled = places_[index].bot != nullptr;
        if (places_[index].scheduled) agenda_.emplace(now, index);
    }
}

Tally Swarm::takeTally() {
    context_.tally.pollInterval = pollInterval();
    return std::exchange(context_.tally, Tally{.connected = context_.tally.connected});
}

void Swarm::serve(std::size_t index, Instant due) {
    const Instant now = Clock::now();
    Place& place = places_[index];
    if (!place.bot) {
        place.scheduled = index < wanted_;
        if (!place.scheduled) return;
        place.bot = std::make_unique<Bot>(context_, roleAt(index), ++botsMade_, now);
        ++context_.tally.started;
    }

    Bot& bot = *place.bot;
    bot.update(now, now - due);
    if (!bot.finished()) {
        // A poll just before the bot is due anyway would be wasted.
        const Duration interval = pollInterval();
        const Instant next = bot.nextDue();
        agenda_.emplace(next <= now + interval + interval / 4 ? next : now + interval, index);
    } else if (bot.leaving() && index < wanted_) {
        // The successor waits for the goodbye, so that a full server has room for it.
        place.bot = std::make_unique<Bot>(context_, roleAt(index), ++botsMade_, now);
        agenda_.emplace(now, index);
    } else {
        place = {};
    }
}

void Swarm::dismissFrom(std::size_t first, Instant now) {
    for (std::size_t index = first; index < places_.size(); ++index) {
        if (places_[index].bot) places_[index].bot->leave(now);
    }
}

void Swarm::churn(Instant now) {
    for (; nextChurn_ <= now; nextChurn_ += churnInterval(context_.plan)) {
        const auto& bot = places_[dice_.below(static_cast<int>(wanted_))].bot;
        if (bot && bot->playing()) bot->leave(now);
    }
}

/// One of the bots asks, so that the question takes no place on the server.
void Swarm::askLoad(Instant now) {
    if (now < nextLoadQuestion_ || context_.tally.connected == 0) return;
    nextLoadQuestion_ = now + loadQuestionInterval;
    const auto asker =
        std::ranges::find_if(places_, [](const Place& place) { return place.bot && place.bot->playing(); });
    if (asker != places_.end()) asker->bot->askLoad();
}

BotRole Swarm::roleAt(std::size_t index) const {
    const int player = static_cast<int>(index) - context_.plan.spectators;
    if (player < 0) return BotRole::Spectator;
    return player < context_.plan.predicting ? BotRole::PredictingPlayer : BotRole::Player;
}

Duration Swarm::pollInterval() const {
    const auto bots = static_cast<std::int64_t>(std::max(wanted_, agenda_.size()));
    return std::clamp(Duration{1s} * bots / pollsPerSecond, finestPollInterval, tickPeriod);
}

} // namespace redoubt
