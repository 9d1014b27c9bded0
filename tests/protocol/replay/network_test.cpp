#include "protocol/replay/verify.hpp"
#include "tests/protocol/replay/recordings.hpp"
#include "tests/support/virtual_game.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

namespace redoubt {
namespace {

using namespace std::chrono_literals;

/// Notes the scenes of the first real match on their way to a recorder, which hears of no later one.
class Witness : public MatchObserver {
public:
    Witness(std::unique_ptr<MatchObserver> recorder, std::vector<Scene>& scenes)
        : recorder_(std::move(recorder)), scenes_(scenes) {}

    void matchBegan(const Match& match) override {
        match_ = scenes_.empty() && !match.rules.warmUp ? &match : nullptr;
        if (match_ != nullptr) recorder_->matchBegan(match);
    }

    void ticked(const TickRecord& record) override {
        if (match_ == nullptr) return;
        recorder_->ticked(record);
        scenes_.push_back(sceneOf(record.world, *match_, record.names));
        if (record.world.standing.phase == MatchPhase::Over) match_ = nullptr;
    }

private:
    std::unique_ptr<MatchObserver> recorder_;
    std::vector<Scene>& scenes_;
    const Match* match_{};
};

void checkShows(const std::filesystem::path& file, const std::vector<Scene>& scenes) {
    Replay replay{file};
    CHECK(replay.soundness() == Soundness::Whole);
    CHECK(std::ranges::equal(playThrough(replay), scenes, {}, &ReplayFrame::scene));
    for (std::size_t left = scenes.size(); left > 0; --left) {
        replay.seek(scenes[left - 1].tick);
        REQUIRE(replay.frame().scene == scenes[left - 1]);
    }
}

TEST_CASE("a networked match in any mode verifies, and plays and seeks as server and client saw it") {
    const Mode mode = GENERATE(Mode::Coop, Mode::Deathmatch, Mode::Teams, Mode::Siege, Mode::Ctf);
    CAPTURE(nameOf(mode));
    Recordings onServer;
    Recordings onClient;
    std::vector<Scene> serverScenes;
    std::vector<Scene> clientScenes;
    {
        ServerConfig config = configFor(mode, 6);
        config.automatic.options.fillBots = 4;
        config.automatic.options.timeLimitSeconds = 20;
        Witness clientWitness{onClient.archive.clientRecorder(), clientScenes};
        VirtualGame game{config, {.observeRoom = [&](std::string_view) {
                             return std::make_unique<Witness>(onServer.archive.serverRecorder(),
                                                              serverScenes);
                         }}};

        // Seats change on the way: one player crashes, one joins late, and one leaves.
        game.join({.faults = ordinaryBadLink}).session.observe(clientWitness);
        const VirtualClient& crashing = game.enter({.faults = ordinaryBadLink});
        game.run(4s);
        game.kill(crashing);
        VirtualClient& late = game.enter();
        game.run(5s);
        late.session.leave(game.now());
        const auto isOver = [&] {
            return !clientScenes.empty() && clientScenes.back().status.phase == MatchPhase::Over;
        };
        REQUIRE(game.runUntil(isOver, 10min));
    }

    const Verification verification = verifyReplay(onServer.newest());
    CHECK(verification.verdict == Verification::Verdict::Agrees);
    CHECK(verification.tick == std::ssize(serverScenes));
    checkShows(onServer.newest(), serverScenes);

    CHECK(clientScenes.size() < serverScenes.size());
    checkShows(onClient.newest(), clientScenes);
}

} // namespace
} // namespace redoubt
