#include "client/desktop/sound/hearing.hpp"
#include "client/desktop/sound/speaker.hpp"
#include "client/desktop/sound/synth.hpp"
#include "platform/time.hpp"
#include "tests/support/temp_folder.hpp"

#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <numeric>
#include <set>
#include <thread>

namespace redoubt {
namespace {

using Samples = std::vector<std::int16_t>;

int peakOf(std::span<const std::int16_t> samples) {
    int peak = 0;
    for (const int sample : samples) peak = std::max(peak, std::abs(sample));
    return peak;
}

double hertzOf(std::span<const std::int16_t> samples) {
    int rises = 0;
    for (std::size_t index = 1; index < samples.size(); ++index)
        rises += samples[index - 1] < 0 && samples[index] >= 0 ? 1 : 0;
    return static_cast<double>(rises) * samplesPerSecond / samples.size();
}

/// Seat 0 of Gold stands at (500, 500), and seat 1 is of Teal.
Scene battle() {
    return {.status = {.mode = Mode::Ctf, .phase = MatchPhase::Playing},
            .terrain = {128, 128},
            .tanks = {{.id = 0, .centre = {500, 500}}},
            .players = {{.seat = 0, .team = Team::Gold}, {.seat = 1, .team = Team::Teal}}};
}

std::vector<Heard> heardBy(TankId seat, const std::vector<Event>& events) {
    return Hearing{}.listen(events, battle(), {&seat, 1});
}

Event brickAt(int x) {
    return {.kind = EventKind::HitBrick, .position = {x * unitsPerPixel, 500 * unitsPerPixel}};
}

template <class Condition>
bool comesTrue(Condition condition) {
    const Instant deadline = Clock::now() + std::chrono::seconds{30};
    while (!condition() && Clock::now() < deadline) std::this_thread::sleep_for(std::chrono::milliseconds{5});
    return condition();
}

std::ptrdiff_t threadCount() {
    return std::distance(std::filesystem::directory_iterator{"/proc/self/task"}, {});
}

TEST_CASE("a tune has the pitches and the lengths that it spells") {
    const Samples samples = synthesise(tune(Waveform::Triangle, 0.5, 1, "A4 - . C#6"), 0.5);
    const auto beat = [&](int index) {
        return std::span{samples}.subspan(index * samplesPerSecond / 2, samplesPerSecond / 2);
    };
    CHECK(hertzOf(beat(0)) == Catch::Approx(440).margin(3));
    CHECK(hertzOf(beat(1)) == Catch::Approx(440).margin(3));
    CHECK(peakOf(beat(2).subspan(100)) == 0);
    CHECK(hertzOf(beat(3)) == Catch::Approx(1108.7).margin(3));
    CHECK(peakOf(samples) == Catch::Approx(16383).margin(1));
}

TEST_CASE("every sound is its own, audible, unclipped, centred and free of clicks") {
    std::set<Samples> all;
    for (int cue = 0; cue <= static_cast<int>(Cue::Defeat); ++cue) {
        CAPTURE(cue);
        const Samples samples = samplesOf(static_cast<Cue>(cue));
        CHECK(all.insert(samples).second);
        CHECK(samples.size() > samplesPerSecond / 50);
        CHECK(samples.size() < 3 * samplesPerSecond);
        CHECK(peakOf(samples) > 4000);
        CHECK(peakOf(samples) < 30000);
        CHECK(std::abs(std::accumulate(samples.begin(), samples.end(), 0.0) / samples.size()) < 400);
        CHECK(std::abs(samples.front()) < 100);
        CHECK(std::abs(samples.back()) < 100);
    }
}

TEST_CASE("a noise is softer from afar, comes from its side, and plays once a frame") {
    CHECK(heardBy(0, {brickAt(520)}).at(0).loudness == 1);
    CHECK(heardBy(0, {brickAt(700)}).at(0).loudness < 0.5F);
    CHECK(heardBy(0, {brickAt(700)}).at(0).pan > 0.3F);
    CHECK(heardBy(0, {brickAt(300)}).at(0).pan < -0.3F);
    CHECK(heardBy(0, {brickAt(1000)}).empty());

    const auto several = heardBy(0, {brickAt(700), brickAt(510), brickAt(300)});
    REQUIRE(several.size() == 1);
    CHECK(several.front().loudness == 1);
}

TEST_CASE("news sounds different to each side") {
    constexpr auto gold = static_cast<std::uint8_t>(Team::Gold);
    const std::vector<Event> end{{.kind = EventKind::MatchEnded, .detail = gold}};
    CHECK(heardBy(0, end).at(0).cue == Cue::Victory);
    CHECK(heardBy(1, end).at(0).cue == Cue::Defeat);

    const std::vector<Event> theft{{.kind = EventKind::FlagTaken, .detail = gold}};
    CHECK(heardBy(0, theft).at(0).cue == Cue::FlagLost);
    CHECK(heardBy(1, theft).at(0).cue == Cue::FlagTaken);
}

TEST_CASE("the countdown beeps once a second") {
    Scene scene{.status = {.phaseEnds = 3 * ticksPerSecond}};
    Hearing hearing;
    std::size_t beeps = 0;
    for (; scene.tick < scene.status.phaseEnds; ++scene.tick) beeps += hearing.listen({}, scene, {}).size();
    CHECK(beeps == 3);
}

// One test, because OpenAL reads its settings once a process. Its device here is a file.
TEST_CASE("a speaker reaches the device, lets go of it when muted, and gives up when there is none") {
    const TempFolder folder;
    std::ofstream{folder / "openal.conf"} << "drivers=wave\nsample-type=int16\n[wave]\nfile="
                                          << (folder / "out.wav").string();
    setenv("ALSOFT_CONF", (folder / "openal.conf").c_str(), 1);
    unsetenv("ALSOFT_DRIVERS");
    const auto recordedPeak = [&] {
        constexpr int headerBytes = 128;
        Samples samples(4 * samplesPerSecond);
        std::ifstream file{folder / "out.wav", std::ios::binary};
        file.seekg(headerBytes).read(reinterpret_cast<char*>(samples.data()), std::ssize(samples) * 2);
        return peakOf(samples);
    };

    Speaker speaker;
    const std::ptrdiff_t idleThreads = threadCount();
    speaker.play(Cue::Title);
    REQUIRE(comesTrue([&] { return recordedPeak() > 4000; }));
    CHECK(threadCount() > idleThreads);

    speaker.setMuted(true);
    CHECK(comesTrue([&] { return threadCount() == idleThreads; }));

    std::filesystem::remove_all(folder.path());
    speaker.setMuted(false);
    CHECK(comesTrue([&] {
        speaker.play(Cue::Accept);
        return threadCount() < idleThreads;
    }));
}

} // namespace
} // namespace redoubt
