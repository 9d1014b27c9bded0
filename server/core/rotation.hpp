#pragma once

#include "protocol/wire/messages.hpp"
#include "server/core/config.hpp"

namespace redoubt {

/// The levels of one room, by round.
class Rotation {
public:
    /// An operator's levels are for the mode that the operator chose. Any other mode gets its usual ones.
    Rotation(const ServerConfig& config, const RoomPlan& plan, const RoomOptions& options)
        : config_(config), plan_(plan), options_(options) {}

    Level level(int round) const;
    /// The names of the first rounds, for a lobby to choose from.
    std::vector<std::string> choices() const;
    /// The rounds that may follow `round`, the usual one first. `lost` is a co-op defeat.
    std::vector<int> candidatesAfter(int round, bool lost) const;

private:
    const std::vector<Level>& ownLevels() const;

    const ServerConfig& config_;
    const RoomPlan& plan_;
    const RoomOptions& options_;
};

} // namespace redoubt
