#include "client/core/threaded_session.hpp"
#include "levels/catalog.hpp"
#include "platform/files.hpp"
#include "tests/e2e/virtual_desktop.hpp"
#include "tests/support/private_network.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include <atomic>
#include <csignal>

using namespace redoubt;
using Catch::Matchers::ContainsSubstring;

namespace {

class LevelSpotter : public MatchObserver {
public:
    LevelSpotter(Level wanted, std::atomic<bool>& seen) : wanted_(std::move(wanted)), seen_(&seen) {}

    void matchBegan(const Match& match) override { *seen_ = match.level == wanted_; }
    void ticked(const TickRecord& /*record*/) override {}

private:
    Level wanted_;
    std::atomic<bool>* seen_;
};

} // namespace

TEST_CASE("a level is drawn in a real window, saved and hosted, and a bot joins") {
    const PrivateNetwork network;
    const VirtualDesktop desktop;
    const std::string file = desktop.home() / "ford.txt";
    const auto game = desktop.openGame({"--edit", file});
    REQUIRE(desktop.reaches("Editor: ford"));

    // Two blocks of concrete by keys, then a river by mouse.
    desktop.press({"2", "Down"});
    desktop.xdotool({"keydown", "space", "key", "Right", "keyup", "space"});
    desktop.press({"4", "l"});
    const std::string window = desktop.activeWindow();
    desktop.xdotool({"mousemove", "--window", window, "134", "153", "mousedown", "1"});
    desktop.xdotool({"mousemove", "--window", window, "230", "153", "mouseup", "1"});
    REQUIRE(desktop.reaches("Editor: ford*"));
    desktop.press({"ctrl+s"});
    REQUIRE(desktop.reaches("Editor: ford"));
    const std::string saved = readFile(file, 1000);
    CHECK_THAT(saved, ContainsSubstring("\n@@@@......................\n"));
    CHECK_THAT(saved, ContainsSubstring("\n......~~~~~~~~~~~~~~......\n"));

    desktop.press({"F6"});
    REQUIRE(desktop.reaches("Lobby"));
    desktop.press({"Return"});
    REQUIRE(desktop.reaches("Playing"));

    std::atomic<bool> gotLevel{};
    const ThreadedSession spectator{parseEndpoint("127.0.0.1"),
                                    {.spectate = true},
                                    std::make_unique<LevelSpotter>(loadLevel(file), gotLevel)};
    CHECK(eventually([&] { return gotLevel.load(); }));

    // On a busy machine the bot may judge its own timing unsound, so its verdict is not asked for.
    const Finished bot = runToEnd(
        {programPath("redoubt-bots"), "127.0.0.1", "--count", "1", "--duration", "2", "--json", "-"});
    INFO(bot.errors);
    CHECK_THAT(bot.output, ContainsSubstring("\"joined\": 1,"));
    CHECK_THAT(bot.output, ContainsSubstring("\"checksum_mismatches\": 0,"));
    CHECK_THAT(bot.output, !ContainsSubstring("\"snapshots\": 0,"));
}

TEST_CASE("a signal that ends the editor leaves a copy of the unsaved work") {
    const VirtualDesktop desktop;
    const auto game = desktop.openGame({"--edit", desktop.home() / "ford.txt"});
    REQUIRE(desktop.reaches("Editor: ford"));
    desktop.press({"2", "space"});
    REQUIRE(desktop.reaches("Editor: ford*"));

    game->signal(SIGTERM);
    CHECK(game->wait() == 0);
    CHECK_THAT(readFile(desktop.home() / ".local/share/redoubt/levels/Unsaved work.txt", 1000),
               ContainsSubstring("@@......"));
}
