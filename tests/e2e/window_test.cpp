#include "client/desktop/window/devices.hpp"
#include "tests/e2e/virtual_desktop.hpp"
#include "tests/support/headless_client.hpp"
#include "tests/support/private_network.hpp"
#include "tests/support/server_process.hpp"
#include "tests/support/watched_server.hpp"

#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include <algorithm>
#include <csignal>

namespace redoubt {
namespace {

using Catch::Matchers::ContainsSubstring;

/// X's number for the key in the place of a US keyboard's W.
constexpr const char* placeOfW = "25";

struct Online {
    VirtualDesktop desktop;
    WatchedServer server;

    std::unique_ptr<Process> play(TankId seat = 0) const {
        auto game = desktop.openGame({server.address()});
        REQUIRE(desktop.reaches("Playing"));
        REQUIRE(eventually([&] { return server.canDrive(seat); }));
        return game;
    }

    void holdWAndSeeTheTankGoUp() const {
        const Point start = server.tank().position;
        desktop.xdotool({"keydown", placeOfW});
        REQUIRE(eventually([&] { return server.tank().position.y < start.y - unitsPerTile; }));
        CHECK(server.tank().input.steering == Steering::Up);
    }

    void letSecondsPass(int seconds) const {
        const Tick later = server.world().tick + seconds * ticksPerSecond;
        REQUIRE(eventually([&] { return server.world().tick >= later; },
                           testPatience + std::chrono::seconds{seconds}));
    }
};

void checkOneMessage(const Finished& finished, int exitCode, const std::string& words) {
    CHECK(finished.exitCode == exitCode);
    CHECK(finished.output.empty());
    CHECK_THAT(finished.errors, ContainsSubstring(words));
    CHECK(std::ranges::count(finished.errors, '\n') == 1);
}

TEST_CASE_METHOD(Online, "the key in W's position moves the tank up under every layout") {
    const std::string layout = GENERATE("us", "fr", "us(dvorak)", "ru");
    desktop.useLayout(layout);
    const auto game = play();
    holdWAndSeeTheTankGoUp();
    desktop.xdotool({"keyup", placeOfW});
    CHECK(eventually([&] { return server.tank().input == Input{}; }));
}

TEST_CASE("keys are labelled by the layout") {
    const VirtualDesktop desktop;
    desktop.useLayout("fr");
    setenv("DISPLAY", desktop.variables().at("DISPLAY").c_str(), 1);
    const auto labelOf = realWindowServices().keyLabel;
    CHECK(labelOf(Key::W) == "Z");
    CHECK(labelOf(Key::Apostrophe) == "ù");
    CHECK(labelOf(Key::Space) == "Space");
}

TEST_CASE("a click finds its button after the window has gone full screen and back") {
    const VirtualDesktop desktop;
    const auto game = desktop.openGame();
    REQUIRE(desktop.reaches(""));

    // A client without a window knows where the button is drawn.
    const TempFolder home;
    HeadlessClient twin{home};
    for (const Pixel size : {Pixel{800, 600}, Pixel{400, 300}}) {
        desktop.press({"F11"});
        const std::string geometry = std::to_string(size.x) + "x" + std::to_string(size.y);
        REQUIRE(eventually([&] {
            return runToEnd({"xdotool", "getactivewindow", "getwindowgeometry"}, desktop.variables())
                       .output.find(geometry) != std::string::npos;
        }));
        twin.app.resize(size);
        const int scale = twin.frame().scale();
        const Pixel centre = (twin.widget("Options")->area * scale).centre();
        desktop.xdotool({"mousemove", "--window", desktop.activeWindow(), std::to_string(centre.x),
                         std::to_string(centre.y), "click", "1"});
        REQUIRE(desktop.reaches("Options"));
        desktop.press({"Escape"});
        REQUIRE(desktop.reaches(""));
    }
}

TEST_CASE("chat gets the character of the layout, not the place of the key") {
    const VirtualDesktop desktop;
    desktop.useLayout("fr");
    ServerProcess logged;
    const auto game = desktop.openGame({logged.endpoint()});
    REQUIRE(desktop.reaches("Playing"));
    desktop.press({"t", placeOfW, "11", "Return"});
    CHECK_THAT(logged.process().awaitLine(" chat "),
               ContainsSubstring("text=zé") || ContainsSubstring("text=\"zé\""));
}

TEST_CASE_METHOD(Online, "when the focus is lost with a key held, the server sees the tank stop") {
    const auto other = desktop.open({"xlogo"});
    const std::string otherWindow = desktop.activeWindow();
    const auto game = play();
    const std::string gameWindow = desktop.activeWindow();
    holdWAndSeeTheTankGoUp();

    desktop.activate(otherWindow);
    REQUIRE(eventually([&] { return server.tank().input == Input{}; }));
    letSecondsPass(1);
    const Point stopped = server.tank().position;
    CHECK(stopped.y > unitsPerBlock);

    // The game never hears of this release.
    desktop.xdotool({"keyup", placeOfW});
    desktop.activate(gameWindow);
    letSecondsPass(1);
    CHECK(server.tank().position == stopped);
    holdWAndSeeTheTankGoUp();
}

TEST_CASE_METHOD(Online, "a client whose drawing blocks for half a minute stays connected") {
    const auto game = play();
    // Until a key has arrived, the window may not have the focus yet.
    holdWAndSeeTheTankGoUp();
    desktop.xdotool({"keyup", placeOfW});
    REQUIRE(eventually([&] { return server.tank().input == Input{}; }));

    desktop.display().signal(SIGSTOP);
    letSecondsPass(30);
    CHECK_FALSE(server.players().at(0).away);
    desktop.display().signal(SIGCONT);
    holdWAndSeeTheTankGoUp();
    CHECK(server.resumes() == 0);
}

TEST_CASE("two windows are two players, and one that crashed gets its seat back on a full server") {
    ServerConfig config = practiceConfig();
    config.maxPlayers = 2;
    Online online{.server = WatchedServer{config}};
    const auto first = online.play(0);
    auto second = online.play(1);
    const std::string crashedWindow = online.desktop.activeWindow();
    const PlayerId crashed = online.server.players().at(1).id;
    second->signal(SIGKILL);
    REQUIRE(eventually([&] {
        return online.desktop.activeWindow() != crashedWindow && !online.desktop.activeWindow().empty();
    }));

    second = online.play(1);
    CHECK(online.server.resumes() == 1);
    CHECK(online.server.players().at(1).id == crashed);
    online.desktop.xdotool({"keydown", placeOfW});
    CHECK(eventually([&] { return online.server.tank(1).input.steering == Steering::Up; }));

    second->signal(SIGTERM);
    CHECK(second->wait() == 0);
    CHECK(eventually([&] { return online.server.players().size() == 1; }));
}

TEST_CASE("keys lead from the menu through a match to its results and out, with no sound device") {
    const VirtualDesktop desktop;
    const auto game =
        desktop.open({"env", "ALSOFT_DRIVERS=none", programPath("redoubt"), "--window", "400x300"});
    REQUIRE(desktop.reaches(""));
    desktop.press({"Return"});
    REQUIRE(desktop.reaches("Playing"));

    // The quickest end: to shoot one's own base.
    desktop.xdotool({"keydown", "d", "keydown", "space"});
    REQUIRE(desktop.reaches("Results"));
    desktop.xdotool({"keyup", "d", "keyup", "space"});
    desktop.press({"Escape"});
    REQUIRE(desktop.reaches("Paused"));
    desktop.press({"Up", "Return"});
    REQUIRE(desktop.reaches(""));
    desktop.press({"Escape", "Return"});
    CHECK(game->wait() == 0);
}

TEST_CASE("across a bridge, one client hosts while another finds it and joins by keys alone") {
    const PrivateNetwork hub;
    if (!runIp({"link", "add", "bridge0", "up", "type", "bridge"})) SKIP("this kernel has no bridges");
    const auto plugIn = [&](const std::string& number) {
        REQUIRE(runIp({"link", "add", "eth0", "up", "type", "veth", "peer", "name", "port" + number, "netns",
                       hub.path()}));
        REQUIRE(runIp({"address", "add", "10.73.50." + number + "/24", "broadcast", "+", "dev", "eth0"}));
        hub.enter();
        REQUIRE(runIp({"link", "set", "port" + number, "master", "bridge0", "up"}));
    };
    const PrivateNetwork hostNetwork;
    plugIn("1");
    const PrivateNetwork guestNetwork;
    plugIn("2");

    hostNetwork.enter();
    const VirtualDesktop host;
    const auto hostGame = host.openGame();
    REQUIRE(host.reaches(""));
    host.press({"Down", "Down", "Return", "Return"});
    REQUIRE(host.reaches("Lobby"));

    guestNetwork.enter();
    const VirtualDesktop guest;
    const auto guestGame = guest.openGame();
    REQUIRE(guest.reaches(""));
    guest.press({"Down", "Down", "Down", "Return"});
    REQUIRE(guest.reaches("Join a game (1 found)"));
    guest.press({"Return"});
    REQUIRE(guest.reaches("Lobby"));
    guest.press({"Return"});

    hostNetwork.enter();
    host.press({"Return"});
    CHECK(host.reaches("Playing"));
    guestNetwork.enter();
    CHECK(guest.reaches("Playing"));
}

TEST_CASE("a wrong flag gives one message and exit code 2") {
    const auto [flags, words] = GENERATE(table<Words, std::string>({
        {{"--nonsense"}, "--nonsense"},
        {{"host:port"}, "port"},
        {{"--solo", "host"}, "--solo"},
        {{"--spectate"}, "--spectate"},
        {{"--name", "Seventeen letters"}, "1 to 16 characters"},
        {{"--window", "800"}, "--window"},
    }));
    checkOneMessage(runToEnd(Words{programPath("redoubt")} + flags, {{"DISPLAY", ""}}), 2, words);
}

TEST_CASE("a missing display gives one message and exit code 1") {
    checkOneMessage(runToEnd({programPath("redoubt")}, {{"DISPLAY", ""}}), 1, "no display");
    checkOneMessage(runToEnd({programPath("redoubt")}, {{"DISPLAY", "nonsense"}}), 1,
                    "cannot open the display nonsense");
}

TEST_CASE("an unreachable server gives one message and exit code 1") {
    const VirtualDesktop desktop;
    const std::string gone = WatchedServer{}.address();
    checkOneMessage(runToEnd({programPath("redoubt"), gone, "--window", "400x300"}, desktop.variables()), 1,
                    gone);
}

} // namespace
} // namespace redoubt
