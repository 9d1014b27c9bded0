#include "server/core/player_directory.hpp"

#include "protocol/secrets.hpp"
#include "shared/text.hpp"

#include <algorithm>

namespace redoubt {

Player& PlayerDirectory::add(const Login& login) {
    do ++lastId_;
    while (lastId_ == 0 || players_.contains(lastId_));

    Player& player = players_[lastId_];
    player.id = lastId_;
    player.spectating = login.spectate;
    if (login.resume) {
        player.secret = *login.resume;
    } else {
        fillRandomly(player.secret);
    }
    for (const std::string& name : login.names) player.names.push_back(claimName(name, player.id));
    return player;
}

void PlayerDirectory::remove(const Player& player) {
    for (const std::string& name : player.names) takenNames_.erase(comparisonKey(name));
    players_.erase(PlayerId{player.id});
}

Player* PlayerDirectory::find(PlayerId id) {
    const auto entry = players_.find(id);
    return entry == players_.end() ? nullptr : &entry->second;
}

Player* PlayerDirectory::findBySecret(const ResumeSecret& secret) {
    for (auto& [id, player] : players_) {
        if (sameSecret(player.secret, secret)) return &player;
    }
    return nullptr;
}

int PlayerDirectory::countAt(std::uint32_t host) const {
    return std::ranges::count(players_, host, [](const auto& entry) { return entry.second.address.host; });
}

std::vector<Player*> PlayerDirectory::all() {
    std::vector<Player*> players;
    players.reserve(players_.size());
    for (auto& [id, player] : players_) players.push_back(&player);
    return players;
}

std::string PlayerDirectory::claimName(const std::string& wanted, PlayerId id) {
    constexpr std::uint64_t lastFriendlyNumber = 9;
    const std::string base = wanted.empty() ? "Player" : wanted;
    std::string name = base;
    for (std::uint64_t attempt = 2; !takenNames_.insert(comparisonKey(name)).second; ++attempt) {
        // Counting on from the id keeps a thousand players of one name from trying a thousand numbers each.
        const std::string suffix =
            " " + std::to_string(attempt <= lastFriendlyNumber ? attempt : id + attempt);
        name = visibleText(base, maxPlayerName - static_cast<int>(suffix.size())) + suffix;
    }
    return name;
}

} // namespace redoubt
