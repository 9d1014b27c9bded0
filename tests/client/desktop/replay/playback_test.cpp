#include "client/desktop/draw/match_view.hpp"
#include "client/desktop/replay/playback.hpp"
#include "shared/random.hpp"
#include "tests/protocol/replay/recordings.hpp"

#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

namespace redoubt {
namespace {

struct Played : Recordings {
    std::vector<ReplayFrame> frames = record({.mode = Mode::Deathmatch, .seats = 6}, 1500);
    Playback playback{newest()};
};

TEST_CASE("at any speed a playback passes every event once, in its time, and stops at the end") {
    const auto [doublings, speed] = GENERATE(std::pair{-9, 0.25}, std::pair{0, 1.0}, std::pair{9, 16.0});
    Played played;
    played.playback.changeSpeed(doublings);
    CHECK(played.playback.speed() == speed);

    std::vector<Event> expected;
    for (const ReplayFrame& frame : std::span{played.frames}.subspan(1))
        expected.insert(expected.end(), frame.events.begin(), frame.events.end());
    std::vector<Event> passed;
    double seconds = 0;
    while (!played.playback.paused()) {
        const std::vector<Event> events = played.playback.play(1.0 / 144);
        passed.insert(passed.end(), events.begin(), events.end());
        seconds += 1.0 / 144;
    }
    CHECK(passed == expected);
    CHECK(seconds * played.playback.speed() * ticksPerSecond ==
          Catch::Approx(played.frames.size()).margin(8));
    CHECK(played.playback.scene() == played.frames.back().scene);

    played.playback.togglePause();
    CHECK(played.playback.scene() == played.frames.front().scene);
}

TEST_CASE("slow motion shows what lies between two ticks") {
    Played played;
    played.playback.seek(300);
    played.playback.changeSpeed(-2);
    played.playback.play(1.0 / ticksPerSecond);
    CHECK(played.playback.scene() == blend(played.frames[299].scene, played.frames[300].scene, 0.25F));
    CHECK(played.playback.scene().tanks != played.frames[300].scene.tanks);
}

TEST_CASE("single steps pause, and go one tick each way across chunks and up to the ends") {
    Played played;
    for (std::size_t frame = 1; frame < 400; ++frame) {
        REQUIRE(played.playback.stepOn() == played.frames[frame].events);
        REQUIRE(played.playback.scene() == played.frames[frame].scene);
    }
    CHECK(played.playback.paused());
    for (int frame = 398; frame > -3; --frame) {
        played.playback.stepBack();
        REQUIRE(played.playback.scene() == played.frames[std::max(0, frame)].scene);
    }
}

TEST_CASE("jumping from kill to kill lands two seconds before each") {
    Played played;
    const auto landsBeforeKill = [&] {
        return std::ranges::count(played.playback.marks(), played.playback.position() + 120, &Event::tick) >
               0;
    };
    played.playback.togglePause();
    played.playback.seekMark(1);
    const double first = played.playback.position();
    CHECK(landsBeforeKill());
    played.playback.seekMark(1);
    CHECK(played.playback.position() > first);
    CHECK(landsBeforeKill());
    played.playback.seekMark(-1);
    CHECK(played.playback.position() == first);
}

TEST_CASE("whatever decodes as a frame is drawn inside the window") {
    const Played played;
    std::string sound;
    replay::putFrame(sound, {}, played.frames[500].scene, played.playback.marks());
    Dice dice{4};
    Canvas canvas;
    MatchView view;
    int drawn = 0;
    for (int trial = 0; trial < 3000; ++trial) {
        std::string bytes = sound;
        // The terrain in the middle is most of the bytes, and the least likely to do harm.
        const int place =
            dice.percent(30) ? dice.below(40) : static_cast<int>(bytes.size()) - 1 - dice.below(400);
        bytes[place] = static_cast<char>(dice.next());
        ReplayFrame frame;
        try {
            replay::Source in{bytes};
            replay::applyFrame(in, frame);
        } catch (const replay::Unsound&) {
            continue;
        }
        canvas.begin({800, 600});
        view.notice(frame.events, frame.scene);
        view.advance(0.3);
        view.draw(canvas, canvas.bounds(), frame.scene, {.followed = 0, .scoreboard = trial % 2 == 0});
        REQUIRE(std::ranges::all_of(canvas.vertices(), [](const sf::Vertex& vertex) {
            return Rect{0, 0, 801, 601}.contains(
                {static_cast<int>(vertex.position.x), static_cast<int>(vertex.position.y)});
        }));
        ++drawn;
    }
    CHECK(drawn > 300);
}

} // namespace
} // namespace redoubt
