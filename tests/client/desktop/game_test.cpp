#include "client/core/threaded_session.hpp"
#include "client/desktop/play/launch.hpp"
#include "client/desktop/start.hpp"
#include "client/desktop/store/solo_record.hpp"
#include "platform/exit_code.hpp"
#include "tests/support/headless_client.hpp"
#include "tests/support/private_network.hpp"
#include "tests/support/watched_server.hpp"

#include <catch2/generators/catch_generators.hpp>

#include <utility>

namespace redoubt {
namespace {

struct Somebody {
    TempFolder home;
    HeadlessClient client{home};

    void join(WatchedServer& server, TankId seat = 0) {
        joinGame(client.context(), {server.endpoint()});
        REQUIRE(client.reaches("Playing"));
        REQUIRE(client.until([&] { return server.canDrive(seat); }));
    }

    bool serverSees(WatchedServer& server, Input input, TankId seat = 0) {
        return client.until([&] { return server.tank(seat).input == input; });
    }

    void letTicksPass(WatchedServer& server) {
        const Tick later = server.world().tick + ticksPerSecond / 2;
        REQUIRE(client.until([&] { return server.world().tick >= later; }));
    }
};

ServerConfig lockedConfig() {
    ServerConfig config = practiceConfig();
    config.password = "pässe";
    return config;
}

TEST_CASE_METHOD(Somebody, "two key presses lead from the logo into the campaign") {
    openFirstScreens(client.context(), {});
    client.tap({Key::Enter, Key::Enter});
    CHECK(client.reaches("Playing"));
}

TEST_CASE_METHOD(Somebody,
                 "a held key is let go when the chat or the menu opens, until it is pressed again") {
    const Key opener = GENERATE(Key::T, Key::Escape);
    WatchedServer server;
    join(server);
    client.hold(Key::W);
    client.hold(Key::Space);
    REQUIRE(serverSees(server, {Steering::Up, true}));

    client.tap({opener});
    CHECK(serverSees(server, {}));
    client.tap({Key::Escape});
    client.app.handle(KeyEvent{.key = Key::W, .repeat = true});
    letTicksPass(server);
    CHECK(server.tank().input == Input{});

    client.hold(Key::A);
    CHECK(serverSees(server, {Steering::Left}));
}

TEST_CASE_METHOD(Somebody, "without the focus an online game goes on, deaf to the pad") {
    WatchedServer server;
    join(server);
    client.app.handle(PadEvent{0, PadControl::Up});
    REQUIRE(serverSees(server, {Steering::Up}));

    client.app.setFocused(false);
    CHECK(serverSees(server, {}));
    client.app.handle(PadEvent{0, PadControl::Left});
    letTicksPass(server);
    CHECK(server.tank().input == Input{});
    CHECK(client.screen() == "Playing");
}

TEST_CASE_METHOD(Somebody, "a tap that is shorter than a frame still turns the tank") {
    WatchedServer server;
    join(server);
    // An input that reaches a busy server late is lost, so the tap may need repeating.
    CHECK(client.until([&] {
        client.tap({Key::D});
        letTicksPass(server);
        return server.tank().facing == Direction::Right;
    }));
}

TEST_CASE_METHOD(Somebody, "two players at one machine drive a tank each online") {
    WatchedServer server;
    client.context().preferences.players = 2;
    join(server, 1);
    client.hold(Key::W);
    client.hold(Key::Left);
    CHECK(serverSees(server, {Steering::Up}, 0));
    CHECK(serverSees(server, {Steering::Left}, 1));
    CHECK(server.players().at(0).names == Words{"Player", "Player 2"});
}

TEST_CASE_METHOD(Somebody, "chat carries what was typed, less the key that opened it") {
    WatchedServer server;
    join(server);
    ThreadedSession listener{server.endpoint(), {.names = {"Bob"}, .spectate = true}};
    REQUIRE(client.until([&] { return listener.view().room.has_value(); }));

    const auto say = [&](Key key, std::u32string_view typed) {
        client.hold(key);
        client.type(typed);
        client.tap({Key::Enter});
    };
    say(Key::Y, U"yfor the team only");
    say(Key::T, U"tПривет, 坦克");
    std::vector<ChatLine> heard;
    REQUIRE(client.until([&] { return !(heard = listener.takeChat()).empty(); }));
    CHECK(heard.front().text == "Привет, 坦克");
}

TEST_CASE_METHOD(Somebody, "a player can watch and take a seat again") {
    WatchedServer server;
    join(server);
    client.tap({Key::Escape});
    client.click("Watch");
    CHECK(client.reaches("Watching"));
    client.tap({Key::Escape});
    client.click("Take a seat");
    CHECK(client.reaches("Playing"));
}

TEST_CASE_METHOD(Somebody, "a solo game pauses without the focus, and after a minute without input") {
    client.click("Play");
    REQUIRE(client.reaches("Playing"));
    client.app.setFocused(false);
    CHECK(client.reaches("Paused"));

    // Longer than the countdown, after which enemies and the clock would move.
    constexpr auto stillFor = std::chrono::milliseconds{2500};
    auto shown = client.picture();
    Instant shownSince = Clock::now();
    CHECK(client.until([&] {
        if (std::exchange(shown, client.picture()) != client.picture()) shownSince = Clock::now();
        return Clock::now() - shownSince > stillFor;
    }));

    client.app.setFocused(true);
    client.click("Resume");
    CHECK(client.screen() == "Playing");
    client.skip(idleAfter);
    CHECK(client.screen() == "Paused");
    client.click("Leave the game");
    CHECK(client.reaches(""));
}

TEST_CASE_METHOD(Somebody,
                 "a level of one's own is played to its results and the next match, and is no campaign") {
    home.write(
        "data/levels/tiny.txt",
        "EE........\nEE........\n########..\n########..\n..........\n..........\n..PP..BB..\n..PP..BB..\n");
    client.click("Solo game");
    client.click("Levels");
    client.click("Start");
    REQUIRE(client.reaches("Playing"));
    client.hold(Key::D);
    client.hold(Key::Space);
    REQUIRE(client.reaches("Results"));
    client.tap({Key::Space});
    CHECK(client.widget("Continue") != nullptr);
    REQUIRE(client.until([&] {
        client.tap({Key::Enter});
        return client.widget("✓ Continue") != nullptr;
    }));
    CHECK(client.reaches("Playing"));
    CHECK(loadSoloRecord(foldersIn(home)) == SoloRecord{});
}

TEST_CASE_METHOD(Somebody,
                 "a locked server asks for its password until it is right, and is then remembered") {
    WatchedServer server{lockedConfig()};
    joinGame(client.context(), {.server = server.endpoint(), .quitOnFailure = true});
    for (const std::u32string_view attempt : {U"wrong", U"pässe"}) {
        REQUIRE(client.reaches("Password"));
        CHECK(client.context().preferences.recentServers.empty());
        client.type(attempt);
        client.tap({Key::Enter});
    }
    CHECK(client.reaches("Playing"));
    CHECK_FALSE(client.context().ending);
    CHECK(client.context().preferences.recentServers == Words{server.address()});
}

TEST_CASE_METHOD(Somebody, "a wrong password from the command line ends the program with the reason") {
    WatchedServer server{lockedConfig()};
    openFirstScreens(client.context(), {.server = server.endpoint(), .password = "wrong"});
    REQUIRE(client.until([&] { return client.context().ending.has_value(); }));
    CHECK(client.context().ending->exitCode == exitFailure);
    CHECK(client.context().ending->error.find("password") != std::string::npos);
}

TEST_CASE_METHOD(Somebody, "a full server is named as such, and can be tried again") {
    ServerConfig config = practiceConfig();
    config.maxPlayers = 1;
    WatchedServer server{config};
    {
        Somebody first;
        first.join(server);
        joinGame(client.context(), {server.endpoint()});
        REQUIRE(client.reaches("Server full"));
    }
    REQUIRE(client.until([&] { return server.players().empty(); }));
    client.click("Try again");
    CHECK(client.reaches("Playing"));
}

TEST_CASE_METHOD(Somebody, "a room is picked from the list, or opened by name") {
    WatchedServer server;
    Somebody first;
    first.join(server);
    joinGame(client.context(), {.server = server.endpoint(), .room = std::nullopt});
    REQUIRE(client.reaches("Rooms"));
    REQUIRE(client.until([&] {
        if (client.screen() == "Rooms") client.tap({Key::Enter});
        return client.screen() == "Playing";
    }));
    CHECK(server.players().at(0).roomId == server.players().at(1).roomId);

    client.tap({Key::Escape});
    client.click("Change room");
    client.click("Private room");
    client.type(U"Ours");
    REQUIRE(client.until([&] {
        if (client.screen() == "Rooms") client.tap({Key::Enter});
        return client.screen() == "Lobby";
    }));
    CHECK(server.players().at(1).room == "Ours");
}

TEST_CASE_METHOD(Somebody, "quick changes in a lobby all count") {
    ServerConfig config = practiceConfig();
    config.hosted = config.automatic.lobby = true;
    WatchedServer server{config};
    joinGame(client.context(), {server.endpoint()});
    const auto room = [&] { return server.ask([](Server& asked) { return asked.rooms().at(0).summary; }); };
    for (const char* row : {"Mode", "Mode", "Mode", "Seats", "Seats"}) client.click(row);
    CHECK(client.until([&] { return room().mode == Mode::Ctf && room().seats == 32; }));
}

TEST_CASE("a guest lands in the host's lobby, and the host is asked before ending the game") {
    const PrivateNetwork network;
    Somebody host;
    Somebody guest;
    host.client.click("Host");
    host.client.click("Open the lobby");
    REQUIRE(host.client.reaches("Lobby"));
    guest.client.click("Join");
    REQUIRE(guest.client.reaches("Join a game (1 found)"));
    guest.client.tap({Key::Enter});
    guest.client.click("Ready");
    CHECK(guest.client.widget("Mode") == nullptr);
    host.client.click("Ready");
    REQUIRE(guest.client.reaches("Playing"));
    REQUIRE(host.client.reaches("Playing"));

    host.client.app.askToQuit();
    CHECK_FALSE(host.client.context().ending);
    host.client.click("Stay");
    host.client.tap({Key::Escape});
    host.client.click("Leave the game");
    host.client.click("End it");
    CHECK(guest.client.reaches("Server closed"));
}

TEST_CASE("closing the window on a game hosted from the editor still asks about the unsaved level") {
    const PrivateNetwork network;
    Somebody host;
    Somebody guest;
    host.client.click("Editor");
    host.client.tap({Key::Space, Key::F6});
    REQUIRE(host.client.reaches("Lobby"));
    guest.client.click("Join");
    REQUIRE(guest.client.reaches("Join a game (1 found)"));
    guest.client.tap({Key::Enter});
    guest.client.click("Ready");
    host.client.click("Ready");
    REQUIRE(host.client.reaches("Playing"));

    host.client.app.askToQuit();
    host.client.click("End it");
    REQUIRE(host.client.reaches("Save your changes?"));
    CHECK_FALSE(host.client.context().ending);
    host.client.click("Discard");
    CHECK(host.client.context().ending);
}

} // namespace
} // namespace redoubt
