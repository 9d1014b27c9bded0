#include "client/core/input_latch.hpp"
#include "client/core/presenter.hpp"
#include "shared/sim/speeds.hpp"
#include "tests/network/common.hpp"

#include <fmt/core.h>

#include <cmath>

namespace redoubt {
namespace {

const SceneTank* tankIn(const Scene& scene, TankId id) {
    const auto tank = std::ranges::find(scene.tanks, id, &SceneTank::id);
    return tank == scene.tanks.end() || tank->spawning ? nullptr : &*tank;
}

/// A player with a window.
struct Viewer {
    Viewer(VirtualGame& joined, const ClientPlan& plan)
        : game(joined), client(game.join(plan)), presenter(client.session) {}

    Spot ownPlace() {
        return tankIn(presenter.present(game.now())->scene, client.session.ownSeats().front())->centre;
    }

    VirtualGame& game;
    VirtualClient& client;
    Presenter presenter;
};

/// Collects the events of the matches on a server.
class ServerEvents : public MatchObserver {
public:
    explicit ServerEvents(std::vector<Event>& events) : events_(events) {}

    void matchBegan(const Match& match) override {
        match_ = &match;
        before_ = startWorld(match);
        events_.clear();
    }

    void ticked(const TickRecord& record) override {
        appendEvents(before_, record.world, *match_, events_);
        before_ = record.world;
    }

private:
    std::vector<Event>& events_;
    const Match* match_{};
    World before_;
};

/// What one player saw in some matches, against what the server decided.
struct Impression {
    int frames{};
    int framesWithAJump{};
    int hitsSeen{};
    int hitsSeenEarly{}; ///< Before the server had spoken.
    int hitsOverturned{};
    int deathsSeen{};
    int deathsDecided{};
    PredictionStats prediction;
};

bool showsAJump(const Scene& before, const Scene& after, const World& world) {
    return std::ranges::any_of(after.tanks, [&](const SceneTank& tank) {
        const SceneTank* earlier = tankIn(before, tank.id);
        if (earlier == nullptr || tank.spawning) return false;
        // The faster of its speeds, where it is crossing the edge of snow.
        const auto speedAt = [&](Spot spot) {
            const Point position{static_cast<int>(spot.x * unitsPerPixel),
                                 static_cast<int>(spot.y * unitsPerPixel)};
            const Tank drawn{
                .position = position, .kind = tank.kind, .stars = static_cast<std::uint8_t>(tank.stars)};
            return static_cast<float>(speedOf(drawn, world.terrain)) / unitsPerPixel;
        };
        const float driven = std::hypot(tank.centre.x - earlier->centre.x, tank.centre.y - earlier->centre.y);
        return driven > 2 * std::max(speedAt(tank.centre), speedAt(earlier->centre));
    });
}

/// Bots play one match, all over a bad link, and the first draws it at 60 frames a second.
void watchMatch(Mode mode, int players, std::uint64_t seed, Impression& impression) {
    std::vector<Event> decided;
    ServerConfig config = configFor(mode, players, seed);
    config.automatic.options.firstRound = static_cast<int>(seed % 8);
    VirtualGame game{
        config, {.observeRoom = [&](std::string_view) { return std::make_unique<ServerEvents>(decided); }}};
    Viewer viewer{game, {.faults = ordinaryBadLink}};
    for (int count = 1; count < players; ++count) game.join({.faults = ordinaryBadLink});
    REQUIRE(game.runUntil([&] {
        return inStage(viewer.client, RoomStage::Playing) && viewer.client.seated() &&
               !viewer.client.session.match()->rules.warmUp;
    }));
    const TankId own = viewer.client.session.ownSeats().front();

    std::vector<Event> seen;
    Scene before;
    for (const Instant end = game.now() + 3min;
         game.now() < end && !inStage(viewer.client, RoomStage::Results);) {
        game.run(4 * VirtualGame::stepTime);
        Picture picture = *viewer.presenter.present(game.now());
        ++impression.frames;
        if (showsAJump(before, picture.scene, *viewer.client.session.world())) ++impression.framesWithAJump;
        for (const Event& event : picture.events) {
            const bool early = event.tick > viewer.client.session.world()->tick;
            impression.hitsSeenEarly += event.kind == EventKind::HitTank && event.actor == own && early;
        }
        seen.insert(seen.end(), picture.events.begin(), picture.events.end());
        before = std::move(picture.scene);
    }

    const Tick settled = viewer.client.session.world()->tick;
    for (const Event& hit : seen) {
        if (hit.kind != EventKind::HitTank || hit.actor != own || hit.tick > settled) continue;
        ++impression.hitsSeen;
        impression.hitsOverturned += std::ranges::none_of(decided, [&](const Event& event) {
            return event.kind == hit.kind && event.actor == own && event.target == hit.target &&
                   std::abs(event.tick - hit.tick) <= 10;
        });
    }
    impression.deathsSeen += std::ranges::count(seen, EventKind::TankDestroyed, &Event::kind);
    impression.deathsDecided += std::ranges::count_if(decided, [&](const Event& event) {
        return event.kind == EventKind::TankDestroyed && event.tick <= settled;
    });
    impression.prediction.ticks += viewer.presenter.stats().ticks;
    impression.prediction.correctedTicks += viewer.presenter.stats().correctedTicks;
}

double percent(double part, double whole) {
    return 100 * part / whole;
}

} // namespace

TEST_CASE("over a bad link, what a player sees is smooth and seldom wrong", "[figures]") {
    const auto [mode, players, matches] =
        GENERATE(std::tuple{Mode::Coop, 4, 60}, std::tuple{Mode::Deathmatch, 8, 30});
    Impression impression;
    for (int seed = 1; seed <= matches; ++seed) watchMatch(mode, players, seed, impression);

    const double corrected = percent(impression.prediction.correctedTicks, impression.prediction.ticks);
    const double jumps = percent(impression.framesWithAJump, impression.frames);
    const double confirmed = 100 - percent(impression.hitsOverturned, impression.hitsSeen);
    fmt::print("{}, {} players, {} matches: corrected on {:.2f}% of ticks, a jump on {:.2f}% of frames, "
               "{:.1f}% of {} hits confirmed\n",
               nameOf(mode), players, matches, corrected, jumps, confirmed, impression.hitsSeen);
    fmt::print("  {} hits were shown ahead of the server, and {} overturned\n", impression.hitsSeenEarly,
               impression.hitsOverturned);
    if (mode == Mode::Coop) CHECK(corrected < 1);
    CHECK(jumps < 0.5);
    CHECK(confirmed >= (mode == Mode::Coop ? 98 : 90));
    CHECK(impression.deathsSeen == impression.deathsDecided);
}

TEST_CASE("over a bad link, a key moves the own tank within one tick", "[figures]") {
    VirtualGame game{openGround()};
    Viewer viewer{game, {.faults = ordinaryBadLink, .skill = std::nullopt}};
    REQUIRE(game.runUntil([&] { return hasTank(viewer.client); }));
    game.eachStep = [&] { viewer.presenter.present(game.now()); };
    Dice dice{1};
    for (int press = 0; press < 100; ++press) {
        game.run(600ms + dice.below(4) * VirtualGame::stepTime);
        const Spot before = viewer.ownPlace();
        viewer.client.held = {Steering::Right};
        // One tick, and the step of this test in which it is seen.
        CHECK(game.runUntil([&] { return viewer.ownPlace().x > before.x; }, 5 * VirtualGame::stepTime));
        viewer.client.held = {};
    }
}

TEST_CASE("steady motion is drawn in even steps at any refresh rate, predicted or not") {
    const int hertz = GENERATE(60, 75, 144, 240);
    const bool predicts = GENERATE(true, false);
    CAPTURE(hertz, predicts);
    VirtualGame game{openGround()};
    Viewer viewer{game, {.faults = {100ms, 20ms}, .skill = std::nullopt}};
    viewer.presenter.setPrediction(predicts);
    viewer.client.held = {Steering::Right};
    game.run(4s);

    const TankId own = viewer.client.session.ownSeats().front();
    const float ideal = 0.75F * ticksPerSecond / hertz;
    std::optional<float> before;
    Instant frameAt = game.now();
    for (int frame = 0; frame < 8 * hertz; ++frame) {
        frameAt += fromSeconds(1.0 / hertz);
        game.runUntil([&] { return game.now() + VirtualGame::stepTime > frameAt; });
        viewer.client.session.update(frameAt);
        const float x = tankIn(viewer.presenter.present(frameAt)->scene, own)->centre.x;
        if (before) REQUIRE(std::abs(x - *before - ideal) <= std::min(ideal, 0.25F));
        before = x;
    }
}

TEST_CASE("each shot is heard once, although it is predicted many times") {
    std::vector<Event> decided;
    VirtualGame game{openGround(), {.observeRoom = [&](std::string_view) {
                         return std::make_unique<ServerEvents>(decided);
                     }}};
    Viewer viewer{game, {.faults = {200ms}, .skill = std::nullopt}};
    REQUIRE(game.runUntil([&] { return hasTank(viewer.client); }));
    int heardShots = 0;
    game.eachStep = [&] {
        heardShots +=
            std::ranges::count(viewer.presenter.present(game.now())->events, EventKind::Fired, &Event::kind);
    };

    viewer.client.held = {Steering::Left, true};
    game.run(5s);
    viewer.client.held = {};
    game.run(1s);
    CHECK(heardShots > 10);
    CHECK(heardShots == std::ranges::count(decided, EventKind::Fired, &Event::kind));
}

TEST_CASE("a tank whose inputs stop keeps its steering for a quarter of a second") {
    VirtualGame game{openGround()};
    VirtualClient& client = game.enter(sittingStill());
    client.held = {Steering::Right};
    REQUIRE(game.runUntil([&] { return client.tank().moving; }));

    client.frozen = true;
    game.run(200ms);
    CHECK(game.audit.serverWorld()->tanks.front().moving);
    game.run(150ms);
    CHECK_FALSE(game.audit.serverWorld()->tanks.front().moving);
}

TEST_CASE("a tap shorter than a tick counts once, and keys that nobody vouches for are let go") {
    const Instant now{1h};
    InputLatch latch;
    latch.set({Steering::Up, true}, now);
    latch.set({}, now);
    CHECK(latch.take(now) == Input{Steering::Up, true});
    CHECK(latch.take(now) == Input{});

    latch.set({Steering::Left}, now);
    CHECK(latch.take(now + 900ms) == Input{Steering::Left});
    CHECK(latch.take(now + 1100ms) == Input{});
}

} // namespace redoubt
