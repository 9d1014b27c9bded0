#include "client/desktop/flags.hpp"
#include "client/desktop/replay/replay_screens.hpp"
#include "client/desktop/start.hpp"
#include "client/desktop/store/recent_matches.hpp"
#include "platform/exit_code.hpp"
#include "tests/support/headless_client.hpp"

namespace redoubt {
namespace {

using namespace std::chrono_literals;

constexpr const char* sample = "tests/protocol/replay/format-1-ctf.replay";

struct Viewer {
    TempFolder home;
    HeadlessClient client{home};
    std::filesystem::path folder = replayFolder(client.context().folders);

    void openPaused() {
        openReplay(client.context(), sample);
        client.tap({Key::Space, Key::End, Key::Home});
    }

    /// Where everything is drawn once the bar is hidden.
    std::vector<sf::Vector2f> picture() {
        client.tap({Key::H});
        std::vector<sf::Vector2f> places;
        for (const sf::Vertex& vertex : client.frame().vertices()) places.push_back(vertex.position);
        client.tap({Key::H});
        return places;
    }

    bool paused() const { return client.widget("Play") != nullptr; }
};

TEST_CASE_METHOD(Viewer, "a match that was played is listed, and can be watched, kept and deleted") {
    client.click("Play");
    REQUIRE(client.reaches("Playing"));
    REQUIRE(client.until([&] { return !replaysIn(folder).empty(); }));
    client.context().screens.screens()[1]->close();
    client.click("Replays");
    client.tap({Key::Enter});
    CHECK(client.screen() == "Replay");
    client.tap({Key::Escape});

    REQUIRE(isTemporary(replaysIn(folder).at(0)));
    client.click("Keep");
    CHECK_FALSE(isTemporary(replaysIn(folder).at(0)));

    client.click("Delete");
    client.tap({Key::Escape});
    CHECK(replaysIn(folder).size() == 1);
    client.click("Delete");
    client.click("Delete");
    CHECK(replaysIn(folder).empty());
    client.tap({Key::Up, Key::Enter});
    CHECK(client.screen() != "Replay");
}

TEST_CASE_METHOD(Viewer, "keys, pad and mouse lead to the same moments and players") {
    openPaused();
    const auto beginning = picture();
    client.tap({Key::Right, Key::Period, Key::F, Key::F});
    const auto byKeys = picture();
    CHECK(byKeys != beginning);

    client.tap({PadControl::X, PadControl::X, PadControl::L, PadControl::Left});
    CHECK(picture() == beginning);
    client.tap({PadControl::Right, PadControl::R, PadControl::Y, PadControl::Y});
    CHECK(picture() == byKeys);

    client.click("Step back");
    CHECK(picture() != byKeys);
    client.click("Step on");
    CHECK(picture() == byKeys);

    client.tap({Key::End});
    const auto end = picture();
    client.click("Timeline");
    CHECK(picture() != end);
    const Pixel middle = (client.widget("Timeline")->area * client.frame().scale()).centre();
    client.app.handle(PointerEvent{PointerAction::Down, PointerButton::Left, middle});
    client.app.handle(PointerEvent{PointerAction::Move, PointerButton::Left, middle + Pixel{9000, -200}});
    CHECK(picture() == end);
}

TEST_CASE_METHOD(Viewer, "a replay plays on without input, waits without the focus, and pauses at its end") {
    openPaused();
    client.tap({Key::Up, Key::Up, Key::Up, Key::Up, Key::Space});
    client.app.setFocused(false);
    for (int frame = 0; frame < 20; ++frame) client.skip(250ms);
    CHECK_FALSE(paused());

    client.app.setFocused(true);
    for (int frame = 0; frame < 6; ++frame) client.skip(2min);
    CHECK(paused());
}

TEST_CASE_METHOD(Viewer, "a file that is no replay is explained, and one cut short plays with a notice") {
    home.write("data/replays/junk.replay", "junk");
    client.click("Replays");
    client.tap({Key::Enter});
    CHECK(client.screen() == "Cannot play it");

    const std::string whole = readFile(sample, replay::mostFileBytes);
    openReplay(client.context(), home.write("half.replay", whole.substr(0, whole.size() / 2)));
    CHECK(client.reaches("Replay"));
    CHECK(client.context().notices.at(0).starts_with("half.replay was cut short"));
}

TEST_CASE_METHOD(Viewer, "the command line opens a replay, and refuses a bad file") {
    const std::array good{"redoubt", "--replay", sample};
    openFirstScreens(client.context(), std::get<DesktopFlags>(parseDesktopFlags(good.size(), good.data())));
    CHECK(client.reaches("Replay"));

    const std::array bad{"redoubt", "--replay", "LICENSE"};
    CHECK(std::get<int>(parseDesktopFlags(bad.size(), bad.data())) == exitBadUsage);
}

} // namespace
} // namespace redoubt
