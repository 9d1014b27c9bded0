// Whole conversations with a client, which predicts, presents and lets a bot drive. The server says anything,
// and gives its nonsense the right checksums, so that the worlds that result are really played.

#include "client/core/presenter.hpp"
#include "protocol/wire/packed_level.hpp"
#include "protocol/wire/world_delta.hpp"
#include "tests/fuzz/script.hpp"
#include "tests/support/manual_peer.hpp"
#include "tests/support/virtual_game.hpp"

namespace redoubt {
namespace {

Rules rulesFrom(Script& script) {
    const Mode mode = allOf<Mode>()[script.below(countOf<Mode>)];
    return {.mode = mode,
            .seats = std::clamp(script.below(10), minSeatsFor(mode), maxSeatsFor(mode)),
            .stage = script.below(40) + 1,
            .warmUp = script.below(4) == 0};
}

class Talk {
public:
    Talk() {
        game_.eachStep = [this] { server_.update(game_.now()); };
        expect(game_.runUntil([this] { return !server_.messages.empty(); }));
        server_.send(Welcome{});
    }

    void act(Script& script) {
        switch (match_ ? script.below(10) : 0) {
        case 0: startMatch(script); break;
        case 1: server_.sendSealed(script.some()); break;
        case 2: server_.sendRaw(Channel::Unsequenced, script.some()); break;
        case 3: presenter_.setPrediction(script.below(2) == 0); break;
        case 4: game_.run(tickPeriod * script.below(32)); break;
        case 5: sendHonestSnapshot(script); break;
        default: sendAnySnapshot(script);
        }
        game_.run(tickPeriod);
        presenter_.present(game_.now());
    }

private:
    /// With every seat taken and its tank on the field.
    void startMatch(Script& script) {
        const Rules rules = rulesFrom(script);
        match_.emplace(Level{.terrain = Terrain{26, 26}}, rules);
        const World start = world_ = startWorld(*match_);
        std::vector<SeatChange> joins(rules.seats);
        for (int seat = 0; seat < rules.seats; ++seat) {
            joins[seat] = {static_cast<TankId>(seat), Occupant::Person,
                           seat % 2 == 0 ? Team::Gold : Team::Teal, true};
        }
        step(world_, *match_, {}, joins);
        while (world_.tick < 2 * ticksPerSecond) step(world_, *match_, {});

        Keyframe keyframe{frame_ += script.byte() + 1, world_.tick, checksumOf(world_)};
        encodeDelta(start, world_, keyframe.delta);
        server_.send(RoomState{.seats = std::vector<SeatState>(rules.seats), .ownSeats = {0}});
        server_.send(MatchStart{rules, packLevel(match_->level)});
        server_.send(keyframe);
    }

    /// Whatever world has come about, the rules carry on from it.
    void sendHonestSnapshot(Script& script) {
        World next = world_;
        const std::vector inputs(next.seats.size(), Input{static_cast<Steering>(script.below(5)), true});
        step(next, *match_, inputs);
        Bytes delta;
        try {
            encodeDelta(world_, next, delta);
        } catch (const std::logic_error&) {
            return; // From an impossible world, a step may lead outside what the wire can say.
        }
        send(1, delta, script);
    }

    void sendAnySnapshot(Script& script) {
        const int age = script.below(8) + 1;
        send(age, script.some(), script);
    }

    void send(int age, ByteView delta, Script& script) {
        if (!apply(age, delta)) return;
        const InputReceipt receipt{script.below(128) - 64, script.below(128) - 64};
        Bytes packet;
        encodePacket(SnapshotPacket{ShortFrame::of(frame_ += age), age, checksumOf(world_), receipt, delta},
                     packet);
        server_.sendRaw(Channel::Unsequenced, packet);
    }

    bool apply(int age, ByteView delta) {
        World next = world_;
        try {
            applyDelta(world_, world_.tick + age, delta, next);
        } catch (const MalformedPacket&) {
            return false;
        }
        world_ = std::move(next);
        return true;
    }

    VirtualGame game_;
    Address address_{Address::loopbackHost, defaultPort};
    ManualPeer server_{game_.network.open(address_)};
    VirtualClient& client_ = game_.join({.skill = Skill::Hard, .server = address_});
    Presenter presenter_{client_.session};
    std::optional<Match> match_;
    World world_;
    Frame frame_{};
};

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    constexpr int mostActions = 40;
    Script script{data, size};
    Talk talk;
    for (int count = 0; count < mostActions && !script.done(); ++count) talk.act(script);
    return 0;
}

} // namespace redoubt
