#include "server/core/rotation.hpp"

#include "levels/catalog.hpp"

#include <algorithm>

namespace redoubt {

Level Rotation::level(int round) const {
    const std::vector<Level>& own = ownLevels();
    return own.empty() ? usualLevel(options_.mode, options_.seats, round, config_.seed, config_.font)
                       : own[round % own.size()];
}

std::vector<std::string> Rotation::choices() const {
    constexpr int usualArenas = 12;
    constexpr int endlessStages = 5;
    int count = std::ssize(ownLevels());
    if (count == 0) {
        count = options_.mode == Mode::Coop ? std::ssize(builtInLevelNames(Mode::Coop)) + endlessStages
                                            : usualArenas;
    }
    count = std::min(std::max(count, options_.firstRound + 1), maxLevelChoices);
    std::vector<std::string> names;
    names.reserve(count);
    for (int round = 0; round < count; ++round) names.push_back(level(round).name);
    return names;
}

std::vector<int> Rotation::candidatesAfter(int round, bool lost) const {
    std::vector<int> offered{round + 1, round + 2, round};
    if (lost) offered = {options_.firstRound, round, round + 1};

    const int period = ownLevels().empty() ? maxStage : static_cast<int>(ownLevels().size());
    // In co-op the stage number goes on rising, because it sets the pace.
    const int wrap = options_.mode == Mode::Coop ? maxStage : period;
    std::vector<int> rounds;
    for (const int candidate : offered) {
        const auto sameLevel = [&](int earlier) { return earlier % period == candidate % period; };
        if (std::ranges::none_of(rounds, sameLevel)) rounds.push_back(candidate % wrap);
    }
    return rounds;
}

const std::vector<Level>& Rotation::ownLevels() const {
    static const std::vector<Level> none;
    return options_.mode == plan_.options.mode ? plan_.rotation : none;
}

} // namespace redoubt
