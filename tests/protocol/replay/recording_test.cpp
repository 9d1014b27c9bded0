#include "protocol/replay/verify.hpp"
#include "tests/protocol/replay/recordings.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <sys/resource.h>

#include <algorithm>
#include <csignal>

namespace redoubt {
namespace {

using Catch::Matchers::ContainsSubstring;
using Verdict = Verification::Verdict;
namespace fs = std::filesystem;

constexpr Tick minute = 60 * ticksPerSecond;

/// While it lives, no file of this process grows beyond `bytes`, as if the disk were full.
class SmallDisk {
public:
    explicit SmallDisk(rlim_t bytes) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &usual_);
        const rlimit small{bytes, usual_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &small);
    }
    ~SmallDisk() {
        setrlimit(RLIMIT_FSIZE, &usual_);
        std::signal(SIGXFSZ, handler_);
    }

private:
    void (*handler_)(int);
    rlimit usual_{};
};

TEST_CASE("a recording in any mode verifies, and shows every tick by playing and by seeking") {
    const Mode mode =
        GENERATE(from_range(std::vector{Mode::Coop, Mode::Deathmatch, Mode::Teams, Mode::Siege, Mode::Ctf}));
    Recordings recordings;
    const auto expected = recordings.record({.mode = mode, .seats = 6, .seed = 7}, minute / 2);

    const Verification verification = verifyReplay(recordings.newest());
    CHECK(verification.verdict == Verdict::Agrees);
    CHECK(verification.tick == expected.back().scene.tick);

    Replay replay{recordings.newest()};
    CHECK(replay.soundness() == Soundness::Whole);
    CHECK(playThrough(replay) == expected);
    for (std::size_t visit = 0; visit < expected.size(); ++visit) {
        const ReplayFrame& wanted = expected[visit * 7919 % expected.size()];
        replay.seek(wanted.scene.tick);
        REQUIRE(replay.frame() == wanted);
    }
    replay.seek(-5);
    CHECK(replay.frame() == expected.front());
    replay.seek(longestMatch);
    CHECK(replay.frame() == expected.back());
}

TEST_CASE("the timeline's marks are the match's kills") {
    Recordings recordings;
    std::vector<Event> kills;
    for (const ReplayFrame& frame : recordings.record({.mode = Mode::Deathmatch, .seats = 8}, minute / 2)) {
        std::ranges::copy_if(frame.events, std::back_inserter(kills),
                             [](const Event& event) { return event.kind == EventKind::TankDestroyed; });
    }
    REQUIRE(kills.size() > 5);
    CHECK(Replay{recordings.newest()}.marks() == kills);
}

TEST_CASE("a client's recording starts late, skips ticks and has nothing to verify") {
    Recordings recordings;
    ObservedMatch bots{{.mode = Mode::Teams}};
    std::vector<Scene> seen;
    {
        const auto recorder = recordings.archive.clientRecorder();
        recorder->matchBegan(bots.match);
        while (bots.world.tick < 1500) {
            const Scene scene = bots.tick().scene;
            if (scene.tick < 400 || scene.tick % 3 == 0 || (scene.tick > 700 && scene.tick < 1100)) continue;
            recorder->ticked({bots.world, bots.names});
            seen.push_back(scene);
        }
    }
    Replay replay{recordings.newest()};
    CHECK(replay.frame().events.empty());
    CHECK(std::ranges::equal(playThrough(replay), seen, {}, &ReplayFrame::scene));
    replay.seek(1000);
    CHECK(replay.frame().scene.tick == 700);
    CHECK(verifyReplay(recordings.newest()).verdict == Verdict::NoInputs);
}

TEST_CASE("four players in co-op take under 200 KB a minute") {
    Recordings recordings;
    const std::size_t ticks = recordings.record({.mode = Mode::Coop, .seats = 4}, minute).size();
    CHECK(recordings.files().at(0).size * minute / ticks < 200'000);
}

TEST_CASE("verify names the first tick that the inputs do not explain") {
    Recordings recordings;
    ObservedMatch bots{{.mode = Mode::Deathmatch}};
    {
        const auto recorder = recordings.archive.serverRecorder();
        bots.play(*recorder, 432);
        bots.world.seats[1].score += 100;
        bots.tick();
        recorder->ticked(bots.record());
    }
    const Verification verification = verifyReplay(recordings.newest());
    CHECK(verification.verdict == Verdict::Differs);
    CHECK_THAT(verification.message, ContainsSubstring("tick 433"));
}

TEST_CASE("a file that is still being written plays up to its last three seconds") {
    Recordings recordings;
    const auto recorder = recordings.archive.serverRecorder();
    ObservedMatch bots{{.mode = Mode::Ctf}};
    bots.play(*recorder, 1000);

    const Replay replay{recordings.newest()};
    CHECK(replay.soundness() == Soundness::CutShort);
    CHECK(replay.lastTick() >= 1000 - 3 * ticksPerSecond);
    CHECK(verifyReplay(recordings.newest()).verdict == Verdict::Agrees);
}

TEST_CASE("a file is complete as soon as its match is over, and a warm-up leaves none") {
    Recordings recordings;
    const auto recorder = recordings.archive.serverRecorder();
    ObservedMatch warmUp{{.mode = Mode::Teams, .warmUp = true}};
    warmUp.play(*recorder, 400);
    ObservedMatch bots{{.mode = Mode::Teams, .timeLimit = 100}};
    bots.play(*recorder, minute);

    REQUIRE(bots.isOver());
    REQUIRE(recordings.files().size() == 1);
    CHECK(Replay{recordings.newest()}.soundness() == Soundness::Whole);
}

TEST_CASE("at the cap, the writing thread removes the oldest recordings and nothing else") {
    constexpr std::uintmax_t cap = 40'000;
    Recordings recordings{{.bytes = cap}};
    recordings.record({.mode = Mode::Siege}, 600);
    const fs::path first = recordings.newest();
    const std::vector others{recordings.write("best-match.replay", bytesOf(first)),
                             recordings.write("notes.txt", std::string(cap, 'x')),
                             recordings.write("20200101-000000-coop-1.replay", "not a replay at all")};
    fs::create_symlink(others.front(), recordings.folder / "20200101-000000-coop-2.replay");

    for (int match = 0; match < 12; ++match) recordings.record({.mode = Mode::Teams}, 600);

    std::uintmax_t total = 0;
    for (const auto& file : recordings.files())
        total += file.path.string().find("teams") != std::string::npos ? file.size : 0;
    CHECK(total <= cap);
    CHECK(total > cap / 2);
    CHECK_FALSE(fs::exists(first));
    for (const fs::path& other : others) CHECK(fs::exists(other));
    CHECK(fs::is_symlink(recordings.folder / "20200101-000000-coop-2.replay"));
    CHECK(recordings.complaints.empty());
}

TEST_CASE("only as many recordings stay as the limit allows") {
    Recordings recordings{{.files = 3}};
    for (int stage = 1; stage <= 9; ++stage) recordings.record({.stage = stage}, 10);

    std::vector<int> stages;
    for (const auto& file : recordings.files())
        stages.push_back(Replay{file.path}.frame().scene.status.stage);
    CHECK(stages == std::vector{7, 8, 9});
}

TEST_CASE("a match that outgrows the cap ends its recording with one complaint") {
    Recordings recordings{{.bytes = 8000}};
    recordings.record({.mode = Mode::Ctf}, minute);
    CHECK(recordings.files().at(0).size <= 8000);
    CHECK(recordings.complaints.size() == 1);
    CHECK(Replay{recordings.newest()}.soundness() == Soundness::CutShort);
}

TEST_CASE("a full disk ends the recording with one complaint, and the next match is recorded") {
    Recordings recordings;
    {
        const SmallDisk disk{8000};
        recordings.record({.mode = Mode::Ctf}, minute);
        recordings.archive.flush();
    }
    REQUIRE(recordings.complaints.size() == 1);
    CHECK_THAT(recordings.complaints.front(), ContainsSubstring(recordings.newest().string()));
    CHECK(verifyReplay(recordings.newest()).verdict == Verdict::Agrees);

    recordings.record({.mode = Mode::Teams}, 300);
    CHECK(Replay{recordings.newest()}.soundness() == Soundness::Whole);
}

TEST_CASE("a folder that cannot be made costs one complaint a match") {
    Recordings recordings;
    std::vector<std::string> complaints;
    ReplayArchive archive{recordings.write("file", "") / "replays", {}, [&](const std::string& line) {
                              complaints.push_back(line);
                          }};
    ObservedMatch bots{{}};
    bots.play(*archive.serverRecorder(), 700);
    archive.flush();
    REQUIRE(complaints.size() == 1);
    CHECK_THAT(complaints.front(), ContainsSubstring("file/replays"));
}

} // namespace
} // namespace redoubt
