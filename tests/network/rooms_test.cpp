#include "tests/network/common.hpp"

namespace redoubt {
namespace {

ClientPlan inRoom(std::string name) {
    return {.request = {.room = RoomChoice{.name = std::move(name)}}, .skill = std::nullopt};
}

int seatsWith(const VirtualClient& client, Occupant occupant) {
    return std::ranges::count(client.session.world()->seats, occupant, &Seat::occupant);
}

int seatsOn(const VirtualClient& client, Team team) {
    return std::ranges::count_if(client.session.world()->seats, [team](const Seat& seat) {
        return seat.team == team && seat.occupant != Occupant::Nobody;
    });
}

void leave(VirtualGame& game, VirtualClient& client) {
    client.session.leave(game.now());
    game.run(200ms);
    game.kill(client);
}

class FailsAtTick : public MatchObserver {
public:
    void matchBegan(const Match& /*match*/) override {}
    void ticked(const TickRecord& record) override {
        if (record.world.tick == 100) throw std::runtime_error{"a fault"};
    }
};

} // namespace

TEST_CASE("rooms open as players arrive and close as they leave") {
    VirtualGame game{configFor(Mode::Coop, 2)};
    CHECK_FALSE(game.server().active());
    for (int count = 0; count < 5; ++count) game.enter();
    CHECK(game.server().rooms().size() == 3);

    while (!game.clients.empty()) leave(game, game.clients.front());
    CHECK(game.server().rooms().empty());
    CHECK(game.server().empty());
}

TEST_CASE("a player joins a match that is under way") {
    VirtualGame game;
    game.enter();
    game.run(20s);
    const VirtualClient& late = game.enter();
    REQUIRE(game.runUntil([&] { return hasTank(late); }));
    CHECK(late.session.world()->tick > 20 * ticksPerSecond);
    checkEverybodyAgrees(game);
}

TEST_CASE("friends who give one room name meet, and strangers neither see nor enter it") {
    VirtualGame game;
    const RoomId friends = game.enter(inRoom("Our Den")).session.room()->id;
    CHECK(game.enter(inRoom("our den")).session.room()->id == friends);
    CHECK(game.enter().session.room()->id != friends);
    CHECK(game.enter({.request = {.room = RoomChoice{friends}}}).cause() == Cause::RoomFull);

    VirtualClient& browser = game.enter({.request = {.room = std::nullopt}});
    browser.session.send(ListRooms{});
    REQUIRE(game.runUntil([&] { return browser.session.roomList().has_value(); }));
    REQUIRE(browser.session.roomList()->rooms.size() == 1);
    browser.session.send(EnterRoom{{browser.session.roomList()->rooms.front().id}});
    REQUIRE(game.runUntil([&] { return browser.seated(); }));
    CHECK(browser.session.room()->name == "Room 1");
}

TEST_CASE("changing rooms in mid-match mixes nothing up") {
    ServerConfig config;
    config.named = {{.name = "Flags", .options = {.mode = Mode::Ctf, .seats = 6, .fillBots = 6}}};
    VirtualGame game{config};
    game.enter();
    game.enter(inRoom("Flags"));
    VirtualClient& wanderer = game.enter({.faults = ordinaryBadLink});
    for (int trip = 0; trip < 6; ++trip) {
        wanderer.session.send(EnterRoom{{.name = trip % 2 == 0 ? "Flags" : "Room 1"}});
        game.run(2s);
        REQUIRE(wanderer.seated());
        CHECK(wanderer.session.match()->rules.mode == (trip % 2 == 0 ? Mode::Ctf : Mode::Coop));
    }
    checkEverybodyAgrees(game);
}

TEST_CASE("a person takes a bot's seat and gives it back, and the teams stay even") {
    ServerConfig config = configFor(Mode::Teams, 8);
    config.automatic.options.fillBots = 4;
    VirtualGame game{config};
    const VirtualClient& first = game.enter();
    CHECK(seatsWith(first, Occupant::Bot) == 3);

    VirtualClient& second = game.enter();
    game.run(100ms);
    CHECK(seatsWith(first, Occupant::Bot) == 2);
    CHECK(first.seat().team != second.seat().team);

    leave(game, second);
    CHECK(seatsWith(first, Occupant::Bot) == 3);
    CHECK(seatsOn(first, Team::Gold) == 2);
    CHECK(seatsOn(first, Team::Teal) == 2);
}

TEST_CASE("teams are evened when one side walks out, and cannot be stacked") {
    VirtualGame game{configFor(Mode::Teams, 8)};
    for (int count = 0; count < 8; ++count) game.enter(sittingStill());
    VirtualClient& gold = game.clients.front();
    gold.session.send(ChooseTeam{0, Team::Teal});
    game.run(1s);
    REQUIRE(gold.seat().team == Team::Gold);

    for (VirtualClient& client : game.clients) {
        if (&client != &gold && client.seat().team == Team::Gold) client.session.leave(game.now());
    }
    game.run(2s);
    CHECK(seatsOn(gold, Team::Gold) == 2);
    CHECK(seatsOn(gold, Team::Teal) == 3);
}

TEST_CASE("a versus room warms up alone, plays with two, and warms up again when one is left") {
    VirtualGame game{openGround()};
    const VirtualClient& stays = game.enter(sittingStill());
    CHECK(inStage(stays, RoomStage::WarmUp));
    VirtualClient& goes = game.enter(sittingStill());
    CHECK(game.runUntil([&] { return inStage(stays, RoomStage::Playing); }));
    leave(game, goes);
    CHECK(game.runUntil([&] { return inStage(stays, RoomStage::WarmUp); }));
}

TEST_CASE("an idle player becomes a spectator, and who was waiting gets the seat") {
    ServerConfig config = openGround();
    config.idleSeconds = 5;
    config.named = {config.automatic};
    config.named.front().name = "Duel";
    VirtualGame game{config};
    VirtualClient& idler = game.enter(inRoom("Duel"));
    game.enter(inRoom("Duel")).held = {Steering::Left};
    VirtualClient& waiting = game.enter(inRoom("Duel"));
    waiting.held = {Steering::Left};
    CHECK(waiting.session.room()->waitingForSeat);

    REQUIRE(game.runUntil([&] { return waiting.seated() && !idler.seated(); }));
    CHECK(heard(idler, "spectating"));
    CHECK_FALSE(idler.session.room()->waitingForSeat);
}

TEST_CASE("two players at one machine get a seat each in one room") {
    VirtualGame game{configFor(Mode::Coop, 2)};
    game.enter();
    const VirtualClient& pair = game.enter({.request = {.names = {"Ann", "Bo"}}});
    REQUIRE(pair.session.ownSeats().size() == 2);
    CHECK(pair.session.names()[pair.session.ownSeats()[1]] == "Bo");
    CHECK(
        game.runUntil([&] { return std::ranges::all_of(pair.session.world()->seats, &Seat::kills); }, 3min));
}

TEST_CASE("a lobby is its owner's to set up, and starts when all are ready") {
    VirtualGame game;
    VirtualClient& owner = game.enter(inRoom("Den"));
    VirtualClient& guest = game.enter(inRoom("Den"));
    guest.session.send(ConfigureRoom{{.mode = Mode::Siege}});
    guest.session.send(StartMatch{});
    owner.session.send(ConfigureRoom{{.mode = Mode::Ctf, .seats = 64, .fillBots = 4, .firstRound = 1}});
    game.run(1s);
    REQUIRE(inStage(guest, RoomStage::Lobby));
    CHECK(guest.session.match()->rules.mode == Mode::Ctf);
    CHECK(guest.session.match()->rules.seats == 16);
    const std::string chosen = guest.session.room()->levelChoices.at(1);

    guest.session.send(Ready{true});
    game.run(1s);
    CHECK(inStage(guest, RoomStage::Lobby));
    SECTION("the owner is ready too") {
        owner.session.send(Ready{true});
        game.run(1s);
    }
    SECTION("the owner never answers") {
        game.run(31s);
    }
    CHECK(inStage(guest, RoomStage::Playing));
    CHECK(guest.session.match()->level.name == chosen);
    CHECK(seatsWith(guest, Occupant::Bot) == 2);
}

TEST_CASE("a lobby with too few tanks waits, and gives a newcomer time") {
    VirtualGame game{openGround()};
    VirtualClient& owner = game.enter(inRoom("Den"));
    owner.session.send(Ready{true});
    owner.session.send(StartMatch{});
    game.run(60s);
    CHECK(heard(owner, "too few"));

    game.enter(inRoom("Den"));
    game.run(20s);
    CHECK(inStage(owner, RoomStage::Lobby));
}

TEST_CASE("a dedicated server with lobbies opens more rooms, and a hosted game has one") {
    ServerConfig config = configFor(Mode::Coop, 1);
    config.automatic.lobby = true;
    config.hosted = GENERATE(false, true);
    VirtualGame game{config};
    game.enter();
    CHECK(game.enter().session.room()->waitingForSeat == config.hosted);
}

TEST_CASE("sitting out earns no lives in co-op") {
    VirtualGame game;
    game.enter();
    VirtualClient& reckless = game.enter(sittingStill());
    reckless.held = {Steering::Up};
    REQUIRE(game.runUntil([&] { return reckless.seat().deaths > 0; }, 5min));
    const Seat before = reckless.seat();

    reckless.session.send(Spectate{true});
    REQUIRE(game.runUntil([&] { return !reckless.seated(); }));
    reckless.session.send(Spectate{false});
    REQUIRE(game.runUntil([&] { return hasTank(reckless); }));
    CHECK(reckless.seat().lives == before.lives);
    CHECK(reckless.seat().score == before.score);
}

TEST_CASE("the vote picks the next level, and ends the results early") {
    ServerConfig config = configFor(Mode::Deathmatch, 4);
    config.automatic.options.scoreLimit = 1;
    VirtualGame game{config};
    for (int count = 0; count < 3; ++count) game.enter();
    const VirtualClient& watcher = game.clients.front();
    REQUIRE(game.runUntil([&] { return inStage(watcher, RoomStage::Results); }, 5min));
    const std::string favourite = watcher.session.room()->ballot.at(1).level;
    REQUIRE(favourite != watcher.session.room()->ballot.at(0).level);

    for (VirtualClient& client : game.clients) client.session.send(Vote{&client == &watcher ? 0 : 1});
    REQUIRE(game.runUntil([&] { return inStage(watcher, RoomStage::Playing); }, 3s));
    CHECK(watcher.session.match()->level.name == favourite);
}

TEST_CASE("a co-op victory carries the score to the next stage") {
    ServerConfig config = configFor(Mode::Coop, 4);
    config.automatic.options.difficulty = Difficulty::Easy;
    config.automatic.options.fillBots = 3;
    config.automatic.options.botSkill = Skill::Hard;
    VirtualGame game{config};
    const VirtualClient& client = game.enter({.skill = Skill::Hard});
    REQUIRE(game.runUntil([&] { return inStage(client, RoomStage::Results); }, 10min));
    REQUIRE(client.session.world()->standing.winningTeam == Team::Gold);
    const int score = client.seat().score;

    REQUIRE(game.runUntil([&] { return inStage(client, RoomStage::Playing); }));
    CHECK(client.session.match()->rules.stage == 2);
    CHECK(score > 0);
    CHECK(client.seat().score == score);
}

TEST_CASE("chat reaches the room, team chat the team, and neither floods") {
    VirtualGame game{configFor(Mode::Teams, 4)};
    VirtualClient& speaker = game.enter(sittingStill("Ann"));
    const VirtualClient& opponent = game.enter();
    const VirtualClient& teammate = game.enter();
    speaker.session.send(Say{"你好\x1b everybody"});
    speaker.session.send(Say{"the plan", true});
    game.run(100ms);
    CHECK(heard(opponent, "你好 everybody"));
    CHECK(heard(teammate, "the plan"));
    CHECK_FALSE(heard(opponent, "the plan"));

    for (int line = 0; line < 50; ++line) speaker.session.send(Say{"spam"});
    game.run(100ms);
    CHECK(std::ranges::count(opponent.chat, "spam", &ChatLine::text) == 4);
    CHECK(heard(speaker, "too fast"));

    game.run(10s);
    game.server().mute(game.server().players().front().id, true);
    speaker.session.send(Say{"still here"});
    game.run(100ms);
    CHECK_FALSE(heard(opponent, "still here"));
}

TEST_CASE("only the lone player of a game's own server can pause it") {
    const bool pausable = GENERATE(false, true);
    ServerConfig config = openGround();
    config.pausable = pausable;
    VirtualGame game{config};
    VirtualClient& client = game.enter(sittingStill());
    client.session.send(Pause{true});
    game.run(60s);
    REQUIRE(client.session.paused() == pausable);
    CHECK(game.server().active() != pausable);
    CHECK((client.session.world()->tick < 10) == pausable);

    game.enter(sittingStill());
    client.held = {Steering::Right};
    CHECK(game.runUntil([&] { return client.seated() && client.tank().moving; }, 4s));
    CHECK(client.session.stats().resumes == 0);
}

TEST_CASE("a fault in one room ends only that room") {
    const auto observeRoom = [](std::string_view room) {
        return room == "Doomed" ? std::make_unique<FailsAtTick>() : nullptr;
    };
    VirtualGame game{{}, {.observeRoom = observeRoom}};
    const VirtualClient& doomed = game.enter(inRoom("Doomed"));
    const VirtualClient& other = game.enter();
    game.run(5s);
    CHECK(doomed.cause() == Cause::RoomFault);
    CHECK(other.session.world()->tick >= 5 * ticksPerSecond);
    CHECK(game.server().rooms().size() == 1);
}

} // namespace redoubt
