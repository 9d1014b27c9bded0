#include "client/bots/capacity_search.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace redoubt {
namespace {

/// Whether the server turned bots away because its operator told it to.
bool metSettings(const Tally& tally) {
    const auto& refusals = tally.refused.byCause();
    return refusals.contains(Cause::Full) || refusals.contains(Cause::RoomFull) ||
           refusals.contains(Cause::AddressLimit) || refusals.contains(Cause::TooFast);
}

int climbFrom(int players) {
    return players < 256 ? std::max(4 * players, 16) : std::min(2 * players, players + 512);
}

} // namespace

std::optional<int> CapacitySearch::next() const {
    if (doubted_) return doubted_;
    if (!broken_) return held_ < most_ ? std::optional{std::min(climbFrom(held_), most_)} : std::nullopt;

    const int gap = broken_->players - held_;
    if (gap <= 1) return std::nullopt;
    if (broken_->limit == CapacityLimit::ServerSettings) return broken_->players - 1;
    return gap > held_ / 25 ? std::optional{held_ + gap / 2} : std::nullopt;
}

void CapacitySearch::record(const Tally& tally, const Judgement& judgement, int admitted) {
    const int players = *next();
    const bool secondTry = std::exchange(doubted_, std::nullopt).has_value();
    steps_.push_back({players, judgement, Figures{tally}});

    if (judgement.verdict == Verdict::Pass) {
        held_ = players;
    } else if (judgement.verdict == Verdict::Fail && (metSettings(tally) || admitted <= 0)) {
        const CapacityLimit limit =
            metSettings(tally) ? CapacityLimit::ServerSettings : CapacityLimit::Server;
        broken_ = {std::min(std::max(admitted, held_) + 1, players), players, limit,
                   judgement.causes.front()};
    } else if (secondTry) {
        const bool tester = judgement.verdict == Verdict::Invalid;
        broken_ = {players, players, tester ? CapacityLimit::Tester : CapacityLimit::Server,
                   judgement.causes.front()};
    } else {
        doubted_ = players;
    }
}

Capacity CapacitySearch::capacity() const {
    const auto found = [this](CapacityLimit limit, std::string explanation) {
        if (broken_) explanation += fmt::format(" With {}: {}", broken_->tried, broken_->cause);
        return Capacity{held_, limit, std::move(explanation), steps_};
    };
    using enum CapacityLimit;
    if (next()) return found(Time, "The search ended early, so it may hold more.");
    if (!broken_) return found(Count, "That is all that --count allows, so it may hold more.");
    if (broken_->limit == ServerSettings) {
        return found(ServerSettings,
                     "The limit was a setting of the server, such as --max-players, not its speed.");
    }
    if (broken_->limit == Tester)
        return found(Tester, "The limit was the tester, so the server may hold more.");
    return found(Server, "The limit was the server.");
}

} // namespace redoubt
