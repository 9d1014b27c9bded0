#include "client/desktop/play/campaign.hpp"
#include "client/desktop/store/seat_ticket.hpp"
#include "tests/support/headless_client.hpp"

#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

namespace redoubt {
namespace {

namespace fs = std::filesystem;
using Catch::Matchers::ContainsSubstring;

constexpr std::string_view settingsName = "config/settings.toml";

std::string contentOf(const fs::path& file) {
    return readFile(file, std::size_t{1} << 20U);
}

TEST_CASE("preferences come back as they were saved") {
    const TempFolder home;
    CHECK(loadPreferences(foldersIn(home)) == Preferences{});

    Preferences mine{{"坦克 \"Ann\"", "Zoë"}, 2, 15, true, 3, 144, false, false, Difficulty::Hard};
    for (const char* server : {"a", "b", "c", "d", "e", "f:9", "g", "c"}) mine.rememberServer(server);
    mine.bindings.bind(0, Action::Up, Key::Down);
    mine.bindings.bind(0, Action::Chat, std::nullopt);
    mine.bindings.bind(Action::NetGraph, static_cast<PadControl>(20));
    savePreferences(foldersIn(home), mine, {});
    CHECK(loadPreferences(foldersIn(home)) == mine);
    CHECK(mine.recentServers == std::vector<std::string>{"c", "g", "f:9", "e", "d", "b"});
}

TEST_CASE("settings of version 1 load as an editor saves them, and unknown keys are kept") {
    const TempFolder home;
    const auto file =
        home.write(settingsName, "\xEF\xBB\xBFversion = 1\r\nfuture = 5\r\n[player1]\r\nname = 'Ann'\r\n"
                                 "keys.fire = 'Left Ctrl'\r\n[sound]\r\nvolume = 40");
    const Preferences loaded = loadPreferences(foldersIn(home));
    CHECK(loaded.names[0] == "Ann");
    CHECK(loaded.volume == 40);
    CHECK(loaded.bindings.key(0, Action::Fire) == Key::LControl);
    savePreferences(foldersIn(home), loaded, loaded);
    CHECK_THAT(contentOf(file), ContainsSubstring("future = 5"));
}

TEST_CASE("damaged or newer settings are reported once and never written over") {
    const auto [content, cause] = GENERATE(table<std::string, std::string>({
        {"version = 1\n[sound\n", "line 2"},
        {std::string(40, '\0'), "damaged"},
        {"version = 2\n", "newer release"},
        {"sound.volume = 101\n", "sound.volume must be a number from 0 to 100"},
        {"sound = 'loud'\n", "sound must be a table"},
        {"player1.keys.up = 'Any'\n", "player1.keys.up"},
        {std::string(100'000, '#'), "larger than the limit"},
    }));
    const TempFolder home;
    const auto file = home.write(settingsName, content);
    {
        HeadlessClient client{home};
        client.context().preferences.volume = 5;
        client.skip(std::chrono::seconds{1});
        REQUIRE(client.context().notices.size() == 1);
        CHECK_THAT(client.context().notices.front(),
                   ContainsSubstring(file.string()) && ContainsSubstring(cause));
    }
    CHECK(contentOf(file) == content);
}

TEST_CASE("a change of settings keeps what was written to the file since the game started") {
    const TempFolder home;
    const auto file = home.write(settingsName, GENERATE("version = 1\n", "[damaged\n"));
    {
        HeadlessClient client{home};
        writeFileAtomically(file, "player1.name = 'Ann'\nplayer1.keys.fire = 'Left Ctrl'\n");
        client.context().preferences.volume = 5;
    }
    const Preferences stored = loadPreferences(foldersIn(home));
    CHECK(stored.volume == 5);
    CHECK(stored.names[0] == "Ann");
    CHECK(stored.bindings.key(0, Action::Fire) == Key::LControl);
}

TEST_CASE("the ten best scores are kept in order, and a damaged record is left alone") {
    const TempFolder home;
    for (int run = 1; run <= 12; ++run) {
        changeSoloRecord(foldersIn(home),
                         [&](SoloRecord& record) { record.enter({"Иван", run * 5 % 13 * 100, run}); });
    }
    const auto scores = loadSoloRecord(foldersIn(home)).highScores;
    REQUIRE(scores.size() == 10);
    CHECK(scores.front() == HighScore{"Иван", 1200, 5});
    CHECK(scores.back().score == 300);
    CHECK(std::ranges::is_sorted(scores, std::greater{}, &HighScore::score));

    const auto file = home.write("data/progress.toml", "stage_reached = -4");
    CHECK_THROWS_AS(changeSoloRecord(foldersIn(home), [](SoloRecord& record) { ++record.stageReached; }),
                    FileError);
    CHECK(contentOf(file) == "stage_reached = -4");
}

TEST_CASE("a campaign saves a stage won at once, and each run's score once") {
    const TempFolder home;
    HeadlessClient client{home};
    const auto scene = [](int stage, int score, MatchPhase phase, Team winner = {}) {
        return Scene{.status = {.stage = stage, .phase = phase, .winningTeam = winner},
                     .players = {{0, "Ann", Occupant::Person, Team::Gold, score},
                                 {1, "Bot", Occupant::Bot, Team::Gold, 9000}}};
    };
    {
        Campaign campaign{client.context(), Difficulty::Hard};
        campaign.follow(scene(1, 2000, MatchPhase::Over, Team::Gold), 1);
        CHECK(loadSoloRecord(foldersIn(home)) == SoloRecord{2});
        campaign.follow(scene(2, 2500, MatchPhase::Over, Team::Teal), 2);
        campaign.follow(scene(2, 2500, MatchPhase::Over, Team::Teal), 2);
        CHECK(campaign.beaten());
        campaign.follow(scene(1, 300, MatchPhase::Playing), 3);
        CHECK_FALSE(campaign.beaten());
    }
    CHECK(loadSoloRecord(foldersIn(home)) ==
          SoloRecord{2, {{"Ann", 2500, 2, Difficulty::Hard}, {"Ann", 300, 1, Difficulty::Hard}}});
}

TEST_CASE("a seat's secret is private, and goes only to a client that replaces its holder") {
    const TempFolder home;
    const UserFolders folders = foldersIn(home);
    const Endpoint server{"example", 1};
    const ResumeSecret secret{1, 0, 200};
    {
        SeatTicket first{folders, server, {}};
        first.keep(secret);
        CHECK_FALSE(SeatTicket{folders, server, {}}.secret());

        const fs::path file = *fs::directory_iterator{folders.state / "seats"};
        CHECK(fs::status(file).permissions() == (fs::perms::owner_read | fs::perms::owner_write));
        fs::copy_file(file, file.string() + "-as-a-crash-leaves-it");
    }
    CHECK_FALSE(SeatTicket{folders, {"example", 2}, {}}.secret());
    CHECK_FALSE(SeatTicket{folders, server, {{"Somebody else"}}}.secret());
    CHECK(SeatTicket{folders, server, {}}.secret() == secret);
    CHECK(fs::is_empty(folders.state / "seats"));
}

} // namespace
} // namespace redoubt
