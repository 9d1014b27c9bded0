#include "tests/support/world_audit.hpp"

namespace redoubt {

class WorldAudit::ServerWatcher : public MatchObserver {
public:
    ServerWatcher(WorldAudit& audit, std::unique_ptr<MatchObserver> next)
        : audit_(audit), next_(std::move(next)) {}

    void matchBegan(const Match& match) override {
        seed_ = match.rules.seed;
        audit_.matches_[seed_].worlds.clear();
        audit_.newest_ = nullptr;
        if (next_) next_->matchBegan(match);
    }

    void ticked(const TickRecord& record) override {
        audit_.store(seed_, record.world);
        if (next_) next_->ticked(record);
    }

private:
    WorldAudit& audit_;
    std::unique_ptr<MatchObserver> next_;
    std::uint64_t seed_{};
};

class WorldAudit::ClientWatcher : public MatchObserver {
public:
    explicit ClientWatcher(WorldAudit& audit) : audit_(audit) {}

    void matchBegan(const Match& match) override { seed_ = match.rules.seed; }
    void ticked(const TickRecord& record) override { audit_.compare(seed_, record.world); }

private:
    WorldAudit& audit_;
    std::uint64_t seed_{};
};

std::unique_ptr<MatchObserver> WorldAudit::watchServer(std::unique_ptr<MatchObserver> next) {
    return std::make_unique<ServerWatcher>(*this, std::move(next));
}

std::unique_ptr<MatchObserver> WorldAudit::watchClient() {
    return std::make_unique<ClientWatcher>(*this);
}

void WorldAudit::store(std::uint64_t seed, const World& world) {
    constexpr std::size_t worldsKept = 5 * ticksPerSecond;
    constexpr std::uint64_t staleAfter = 20'000;

    Recent& recent = matches_[seed];
    recent.touched = ++stored_;
    if (recent.worlds.size() < worldsKept) {
        recent.worlds.push_back(world);
    } else {
        recent.worlds.push_back(std::move(recent.worlds.front()));
        recent.worlds.pop_front();
        recent.worlds.back() = world;
    }
    newest_ = &recent.worlds.back();
    if (stored_ % staleAfter == 0) {
        std::erase_if(matches_,
                      [this](const auto& entry) { return stored_ - entry.second.touched > staleAfter; });
    }
}

void WorldAudit::compare(std::uint64_t seed, const World& world) {
    const auto match = matches_.find(seed);
    if (match == matches_.end() || match->second.worlds.empty()) return;
    const std::deque<World>& worlds = match->second.worlds;
    const Tick index = world.tick - worlds.front().tick;
    if (index < 0) return; // Held up for longer than worlds are kept.
    ++compared_;
    if (index >= std::ssize(worlds) || worlds[index] != world) ++different_;
}

} // namespace redoubt
