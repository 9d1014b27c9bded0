// Whole conversations with a server: several clients say anything, in any order, while an honest one plays
// on.

#include "tests/fuzz/script.hpp"
#include "tests/support/manual_peer.hpp"
#include "tests/support/virtual_game.hpp"

namespace redoubt {
namespace {

class Talk {
public:
    explicit Talk(Mode mode) : game_(configFor(mode, 4)), honest_(game_.enter({.skill = std::nullopt})) {
        game_.eachStep = [this] {
            for (auto& peer : peers_) {
                if (peer) peer->update(game_.now());
            }
        };
    }

    void act(Script& script) {
        std::optional<ManualPeer>& peer = peers_[script.below(peers_.size())];
        const int action = script.below(10);
        if (!peer || peer->closed || action == 0) {
            connect(peer, script);
            return;
        }
        switch (action) {
        case 1: peer->sendRaw(Channel::Reliable, script.some()); break;
        case 2:
        case 3: peer->sendRaw(Channel::Unsequenced, script.some()); break;
        case 4: game_.run(tickPeriod * script.below(32)); break;
        case 5: game_.server().nextLevel(script.below(4)); break;
        default: peer->sendSealed(script.some());
        }
        game_.run(tickPeriod);
    }

    void check() {
        expect(honest_.session.state() == SessionState::Joined && honest_.session.stats().resumes == 0);
        expect(game_.audit.different() == 0 && game_.checksumMismatches() == 0);
        const ServerCounters& counters = game_.server().counters();
        constexpr auto fault = static_cast<std::size_t>(Cause::RoomFault);
        expect(counters.drops[fault] == 0 && counters.refusals[fault] == 0);
    }

private:
    /// Usually it logs in too, or little would be reached.
    void connect(std::optional<ManualPeer>& peer, Script& script) {
        const auto welcome = peer ? peer->last<Welcome>() : std::nullopt;
        peer.emplace(game_.openTransport(), game_.address());
        expect(game_.runUntil([&] { return peer->hasKeys(); }));
        const int manner = script.byte();
        if (manner > 200) return;
        Login login{std::vector<std::string>(manner % 2 + 1, "Fuzz"), manner % 7 == 0};
        login.room = RoomChoice{.name = manner % 3 == 0 ? "den" : ""};
        if (welcome && manner % 5 < 3) login.resume = welcome->resume;
        peer->send(login);
    }

    VirtualGame game_;
    const VirtualClient& honest_;
    std::array<std::optional<ManualPeer>, 3> peers_;
};

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    constexpr int mostActions = 60;
    Script script{data, size};
    Talk talk{allOf<Mode>()[script.below(countOf<Mode>)]};
    for (int count = 0; count < mostActions && !script.done(); ++count) talk.act(script);
    talk.check();
    return 0;
}

} // namespace redoubt
