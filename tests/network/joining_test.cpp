#include "tests/network/common.hpp"

namespace redoubt {
namespace {

constexpr std::uint32_t household = 0xc6120064;

ClientPlan fromHousehold(std::string password = {}) {
    return {.request = {.password = std::move(password)}, .skill = std::nullopt, .host = household};
}

} // namespace

TEST_CASE("a server that does not answer is named, with what to check") {
    VirtualGame game;
    const VirtualClient& client = game.enter({.server = Address{game.address().host, 9}});
    CHECK(client.cause() == Cause::NoReply);
    CHECK(says(client, "UDP port 9"));
}

TEST_CASE("a version mismatch names both releases and the older side") {
    const auto [protocol, verdict] = GENERATE(std::pair{protocolVersion + 1, "Yours is older"},
                                              std::pair{protocolVersion - 1, "The server is older"});
    VirtualGame game;
    const Address address{household, defaultPort};
    ManualPeer other{game.network.open(address), Version{protocol, "7.8.9"}};
    game.eachStep = [&] { other.update(game.now()); };

    const VirtualClient& client = game.enter({.server = address});
    CHECK(client.cause() == Cause::Version);
    CHECK(says(client, "7.8.9"));
    CHECK(says(client, Version::ours().release));
    CHECK(says(client, verdict));
}

TEST_CASE("a password is needed, and must be right") {
    VirtualGame game{{.password = "sésame"}};
    CHECK(says(game.enter(), "needs a password"));
    CHECK(says(game.enter({.request = {.password = "sesame"}}), "wrong"));
    CHECK(game.enter({.request = {.password = "sésame"}}).seated());

    game.server().reload({.password = "other"});
    CHECK(game.enter({.request = {.password = "sésame"}}).cause() == Cause::Password);
    CHECK(game.server().players().size() == 1);
}

TEST_CASE("guessing passwords is slowed down, for that address only") {
    VirtualGame game{{.password = "right"}};
    int guesses = 0;
    while (guesses < 100 && game.enter(fromHousehold("wrong")).cause() == Cause::Password) ++guesses;
    CHECK(guesses >= 30);
    CHECK(guesses < 35);
    CHECK(game.enter(fromHousehold("right")).cause() == Cause::TooFast);
    CHECK(game.enter({.request = {.password = "right"}}).seated());

    game.run(3s);
    CHECK(game.enter(fromHousehold("right")).seated());
}

TEST_CASE("a full server says so") {
    VirtualGame game{{.maxPlayers = 1}};
    game.enter();
    CHECK(game.enter().cause() == Cause::Full);
    CHECK(game.server().counters().refusals[static_cast<std::size_t>(Cause::Full)] == 1);
}

TEST_CASE("a crowd that arrives at once fills a server exactly") {
    VirtualGame game{{.maxPlayers = 700}};
    for (int count = 0; count < 700; ++count) game.join(sittingStill());
    game.run(200ms);
    CHECK(std::ranges::all_of(game.clients, &VirtualClient::seated));
    CHECK(game.server().counters().refusals == ServerCounters{}.refusals);
}

TEST_CASE("a login whose welcome gets lost takes no second place") {
    VirtualClient* client = nullptr;
    VirtualGame game{{.maxPlayers = 1}, {.playersChanged = [&](int /*players*/) {
                         if (game.server().counters().joins == 0) game.network.setCutOff(client->host, true);
                     }}};
    client = &game.join();
    game.run(7s);
    game.network.setCutOff(client->host, false);
    REQUIRE(game.runUntil([&] { return client->seated(); }));
    CHECK(game.server().counters().joins == 1);
}

TEST_CASE("a LAN party behind one router gets in at once, and the limit is named") {
    VirtualGame game;
    for (int count = 0; count < 64; ++count) game.join(fromHousehold());
    game.run(1s);
    CHECK(std::ranges::all_of(game.clients, &VirtualClient::seated));

    const VirtualClient& another = game.enter(fromHousehold());
    CHECK(another.cause() == Cause::AddressLimit);
    CHECK(says(another, "64"));
}

TEST_CASE("loopback is exempt from the limit per address") {
    VirtualGame game{{.maxPerAddress = 1}};
    for (int count = 0; count < 3; ++count) CHECK(game.enter({.host = Address::loopbackHost}).seated());
}

TEST_CASE("an address that joins again and again is told to wait") {
    VirtualGame game;
    for (int count = 0; count < 200; ++count) game.join(fromHousehold());
    game.run(1s);
    CHECK(game.clients.back().cause() == Cause::TooFast);
}

TEST_CASE("a banned address and a kicked player are told why") {
    const auto banOf = [](std::uint32_t host) {
        return host == household ? std::optional<std::string>{"rude"} : std::nullopt;
    };
    VirtualGame game{{}, {.banOf = banOf}};
    const VirtualClient& banned = game.enter(fromHousehold());
    CHECK(banned.cause() == Cause::Banned);
    CHECK(says(banned, "rude"));

    const VirtualClient& kicked = game.enter();
    REQUIRE(game.server().remove(game.server().players().front().id, Cause::Kicked, "asleep"));
    game.run(1s);
    CHECK(says(kicked, "asleep"));
    CHECK_FALSE(
        game.enter({.request = {.resume = kicked.session.welcome()->resume}}).session.welcome()->resumed);
}

TEST_CASE("names are visible, bounded and distinct, in any script") {
    VirtualGame game;
    for (const char* name : {"Ann", "Ann\u200e", "ＡＮＮ", "Zoë", "Иван", "坦克", "a\nb\x1b[2J", "\u3164",
                             "abcdefghijklmnopqrstuvwxyz", "abcdefghijklmnopqrstuvwxyz"}) {
        game.enter(sittingStill(name));
    }
    std::vector<std::string> names;
    for (const PlayerStatus& player : game.server().players()) names.push_back(player.names.front());
    CHECK(names == std::vector<std::string>{"Ann", "Ann 2", "ＡＮＮ 3", "Zoë", "Иван", "坦克", "a b[2J",
                                            "Player", "abcdefghijklmnop", "abcdefghijklmn 2"});
}

TEST_CASE("a restarted client resumes its seat and score within two seconds, even on a full server") {
    ServerConfig config = configFor(Mode::Coop, 4);
    config.maxPlayers = 2;
    VirtualGame game{config};
    game.enter(sittingStill());
    const VirtualClient& before = game.enter({.request = {.names = {"Ann"}}});
    REQUIRE(game.runUntil([&] { return before.seat().score > 0; }, 2min));
    const JoinRequest request{.names = {"Ann"}, .resume = before.session.welcome()->resume};
    const TankId seat = before.session.ownSeats().front();
    const int score = before.seat().score;
    game.kill(before);

    CHECK(game.enter({.request = {.names = {"Ann"}}}).cause() == Cause::Full);
    const VirtualClient& after = game.join({.request = request, .faults = {100ms}, .skill = std::nullopt});
    REQUIRE(game.runUntil([&] { return after.seated(); }, 2s));
    CHECK(after.session.ownSeats().front() == seat);
    CHECK(after.seat().score >= score);
    CHECK(after.session.names()[seat] == "Ann");
}

TEST_CASE("a seat cannot be taken by name, address or a wrong secret") {
    VirtualGame game;
    ClientPlan plan = fromHousehold();
    const VirtualClient& first = game.enter(plan);
    plan.request.resume = first.session.welcome()->resume;
    plan.request.resume->back() ^= 1U;
    const VirtualClient& second = game.enter(plan);
    game.run(1s);

    CHECK(first.session.state() == SessionState::Joined);
    CHECK(first.session.ownSeats().front() != second.session.ownSeats().front());
}

TEST_CASE("a seat waits for a while for a lost player, and is then freed") {
    VirtualGame game;
    const VirtualClient& stays = game.enter();
    const VirtualClient& lost = game.enter();
    const TankId seat = lost.session.ownSeats().front();

    game.network.setCutOff(lost.host, true);
    REQUIRE(game.runUntil([&] { return stays.session.world()->seats[seat].occupant == Occupant::Away; }));
    CHECK(lost.session.state() == SessionState::Resuming);

    SECTION("the link comes back") {
        game.network.setCutOff(lost.host, false);
        REQUIRE(game.runUntil([&] { return lost.session.stats().resumes == 1 && lost.seated(); }, 2s));
        CHECK(lost.session.ownSeats().front() == seat);
    }
    SECTION("it stays down") {
        game.run(35s);
        CHECK(lost.cause() == Cause::ConnectionLost);
        CHECK(game.server().players().size() == 1);
    }
}

TEST_CASE("a server that stops tells its players") {
    VirtualGame game{{}, {}, GENERATE(Wires::InMemory, Wires::Loopback)};
    const VirtualClient& client = game.enter();
    game.server().shutDown("Back soon.");
    game.run(100ms);
    CHECK(client.cause() == Cause::Shutdown);
    CHECK(says(client, "Back soon."));
    CHECK(game.server().empty());
}

TEST_CASE("a draining server lets the match end, and takes nobody new") {
    ServerConfig config = openGround();
    config.automatic.options.timeLimitSeconds = 10;
    VirtualGame game{config};
    const VirtualClient& player = game.enter();
    game.enter();
    REQUIRE(game.runUntil([&] { return inStage(player, RoomStage::Playing); }));

    game.server().drain();
    CHECK(game.enter().cause() == Cause::Draining);
    REQUIRE(game.runUntil([&] { return inStage(player, RoomStage::Results); }, 5min));
    REQUIRE(game.runUntil([&] { return game.server().empty(); }));
    game.run(100ms);
    CHECK(player.cause() == Cause::Draining);
    CHECK(game.server().counters().matches == 1);
}

} // namespace redoubt
