#pragma once

#include "server/core/player.hpp"

#include <map>
#include <unordered_set>

namespace redoubt {

/// Everybody who is logged in, each under names that nobody else has.
class PlayerDirectory {
public:
    Player& add(const Login& login);
    void remove(const Player& player);

    Player* find(PlayerId id);
    Player* findBySecret(const ResumeSecret& secret);
    int countAt(std::uint32_t host) const;

    int size() const { return static_cast<int>(players_.size()); }
    /// A copy, so that players can be removed on the way.
    std::vector<Player*> all();

private:
    std::string claimName(const std::string& wanted, PlayerId id);

    std::map<PlayerId, Player> players_;
    std::unordered_set<std::string> takenNames_; ///< As comparison keys.
    PlayerId lastId_{};
};

} // namespace redoubt
