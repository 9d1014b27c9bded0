#pragma once

#include "client/bots/result.hpp"

namespace redoubt {

/// Chooses the numbers of players to try: it climbs until a step breaks, then halves the gap.
class CapacitySearch {
public:
    explicit CapacitySearch(int most) : most_(most) {}

    /// Empty once the capacity is known to within 4%.
    std::optional<int> next() const;
    /// Takes the outcome of trying next(). `admitted` is how many of the players got in.
    void record(const Tally& tally, const Judgement& judgement, int admitted);

    /// What is known so far.
    Capacity capacity() const;

private:
    struct Break {
        int players{}; ///< Known to be too many.
        int tried{};
        CapacityLimit limit{};
        std::string cause;
    };

    int most_;
    int held_{};
    std::optional<Break> broken_; ///< The fewest that were too many.
    std::optional<int> doubted_;  ///< A step that broke once, which may have been chance.
    std::vector<CapacityStep> steps_;
};

} // namespace redoubt
