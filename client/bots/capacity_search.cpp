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
        broken_ = {std::min(std::max(admitted, held_) + 1, players), limit, judgement.causes.front()};
    } else if (secondTry) {
        const bool tester = judgement.verdict == Verdict::Invalid;
        broken_ = {players, tester ? CapacityLimit::Tester : CapacityLimit::Server, judgement.causes.front()};
    } else {
        doubted_ = players;
    }
}

Capacity CapacitySearch::capacity() const {
    const auto found = [this](CapacityLimit limit, std::string explanation) {
        return Capacity{held_, limit, std::move(explanation), steps_};
    };
    if (!broken_) {
        return held_ == most_
                   ? found(CapacityLimit::Count, "That is all that --count allows; it may hold more.")
                   : found(CapacityLimit::Time, "The search ended early; it may hold more.");
    }
    switch (broken_->limit) {
    case CapacityLimit::ServerSettings:
        if (next()) return found(CapacityLimit::Time, "The search ended early; it may hold more.");
        return found(broken_->limit,
                     "The limit was a setting of the server, such as --max-players, and not its "
                     "speed. " +
                         broken_->cause);
    case CapacityLimit::Tester:
        return found(broken_->limit,
                     fmt::format("The limit was the tester, so the server may hold more. With {}: {}",
                                 broken_->players, broken_->cause));
    default:
        return found(broken_->limit,
                     fmt::format("The limit was the server. With {}: {}", broken_->players, broken_->cause));
    }
}

} // namespace redoubt
