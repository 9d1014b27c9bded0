// A player's frame in a 64-tank deathmatch at 100 ms, up to the triangles that the graphics driver gets.

#include "client/core/presenter.hpp"
#include "client/desktop/draw/match_view.hpp"
#include "tests/bench/figures.hpp"
#include "tests/support/virtual_game.hpp"

#include <algorithm>
#include <numeric>

namespace redoubt {
namespace {

using namespace std::chrono_literals;

constexpr Pixel fullHd{1920, 1080};
constexpr int frames = 30 * ticksPerSecond;

void printTimes(const std::string& label, std::vector<Duration> times) {
    std::ranges::sort(times);
    printFigure(label + ", mean", toMilliseconds(std::reduce(times.begin(), times.end())) / frames, "ms");
    printFigure(label + ", p99", toMilliseconds(times[frames * 99 / 100]), "ms");
}

void benchFrames() {
    ServerConfig config = configFor(Mode::Deathmatch, maxSeats);
    config.automatic.options.fillBots = maxSeats;
    config.automatic.options.scoreLimit = maxScoreLimit;
    VirtualGame game{config};
    Session& session = game.join({.faults = {.latency = 100ms}}).session;
    Presenter presenter{session};
    game.run(5s);

    Canvas canvas;
    MatchView view;
    const Viewpoint viewpoint{.ownSeats = {session.ownSeats().begin(), session.ownSeats().end()}};
    std::vector<Duration> presenting;
    std::vector<Duration> whole;
    for (int frame = 0; frame < frames; ++frame) {
        game.run(4 * VirtualGame::stepTime);
        Picture picture;
        presenting.push_back(cpuTimeOf([&] { picture = presenter.present(game.now()).value(); }));
        whole.push_back(presenting.back() + cpuTimeOf([&] {
                            view.notice(picture.events, picture.scene);
                            view.advance(toSeconds(tickPeriod));
                            canvas.begin(fullHd);
                            view.draw(canvas, canvas.bounds(), picture.scene, viewpoint);
                        }));
    }
    printTimes("whole frame", whole);
    printTimes("prediction and interpolation", presenting);
}

} // namespace
} // namespace redoubt

int main() {
    return redoubt::runBenchmark(redoubt::benchFrames);
}
