// The game without a network: bench-game step|modes|levels

#include "levels/catalog.hpp"
#include "shared/level/check.hpp"
#include "shared/level/format.hpp"
#include "shared/level/generate.hpp"
#include "shared/random.hpp"
#include "tests/bench/figures.hpp"
#include "tests/shared/bot_match.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace {
std::uint64_t allocations = 0;
} // namespace

// The linker sends our calls of operator new here.
void* realNew(std::size_t size) asm("__real__Znwm");
void* countedNew(std::size_t size) asm("__wrap__Znwm");
void* countedNew(std::size_t size) {
    ++allocations;
    return realNew(size);
}

namespace redoubt {
namespace {

double toMicroseconds(Duration duration) {
    return 1000 * toMilliseconds(duration);
}

/// Some consecutive ticks of a match, to be stepped again.
struct Passage {
    Match match;
    World start;
    std::vector<std::vector<Input>> inputs;
};

/// Steps every passage several times over, and gives the median of the mean time for a step.
Duration timeSteps(const std::vector<Passage>& passages, std::uint64_t& allocated) {
    std::array<Duration, 15> means{};
    for (Duration& mean : means) {
        std::int64_t steps = 0;
        for (const Passage& passage : passages) {
            World world = passage.start;
            const std::uint64_t before = allocations;
            mean += cpuTimeOf([&] {
                for (const auto& inputs : passage.inputs) step(world, passage.match, inputs);
            });
            allocated += allocations - before;
            steps += std::ssize(passage.inputs);
        }
        mean /= steps;
    }
    std::ranges::sort(means);
    return means[means.size() / 2];
}

bool hasFourPlayersAndSixEnemies(const World& world) {
    const auto active = [](std::span<const Tank> tanks) {
        return std::ranges::count(tanks, TankPhase::Active, &Tank::phase);
    };
    return active(std::span{world.tanks}.first(4)) == 4 && active(std::span{world.tanks}.subspan(4)) >= 6;
}

void benchCoopStep() {
    constexpr int matches = 60;
    std::vector<Passage> passages;
    for (int round = 0; round < matches; ++round) {
        const Rules rules{.mode = Mode::Coop, .seats = 4, .stage = round % 25 + 1, .seed = scramble(round)};
        BotMatch game{usualLevel(Mode::Coop, 4, rules.stage - 1, rules.seed), rules,
                      std::vector(4, Skill::Easy)};
        for (bool recording = false; !game.isSettled() && game.world.tick < 120 * ticksPerSecond;) {
            const bool wasRecording = std::exchange(recording, hasFourPlayersAndSixEnemies(game.world));
            if (recording && !wasRecording) passages.push_back({game.match, game.world});
            game.playTick();
            if (recording) passages.back().inputs.push_back(game.inputs);
        }
    }
    if (passages.empty()) throw std::runtime_error{"no match had four players and six enemies at once"};
    std::uint64_t allocated = 0;
    printFigure("step", toMicroseconds(timeSteps(passages, allocated)), "us");
    printFigure("allocations", static_cast<double>(allocated), "");
}

void benchMatch(Mode mode, int seats, const Level& level) {
    constexpr Tick ticks = 30 * ticksPerSecond;
    BotMatch game{level, {.mode = mode, .seats = seats, .seed = 1}, std::vector(seats, Skill::Normal)};
    Passage passage{game.match, game.world};
    Duration deciding{};
    while (game.world.tick < ticks && !game.isSettled()) {
        deciding += cpuTimeOf([&] { game.decide(); });
        game.advance();
        passage.inputs.push_back(game.inputs);
    }
    std::uint64_t allocated = 0;
    const std::string name =
        fmt::format("{}, {} seats, {}x{}", nameOf(mode), seats, level.terrain.columns() / tilesPerBlock,
                    level.terrain.rows() / tilesPerBlock);
    printFigure(name + ": step", toMicroseconds(timeSteps({passage}, allocated)), "us");
    printFigure(name + ": a bot's tick", toMicroseconds(deciding) / game.world.tick / seats, "us");
}

Level squareArena(int blocks, std::uint64_t seed) {
    ArenaPlan plan;
    plan.columns = plan.rows = blocks;
    plan.seed = seed;
    return generateArena(plan);
}

void benchModes() {
    for (const Mode mode : allOf<Mode>()) {
        for (const int seats : {mode == Mode::Coop ? 4 : 16, maxSeatsFor(mode)}) {
            benchMatch(mode, seats, usualLevel(mode, seats, 0, 1));
        }
    }
    const Level largest = squareArena(maxFieldBlocks, 1);
    for (const int seats : {2, maxSeats}) benchMatch(Mode::Deathmatch, seats, largest);
}

/// Prints the mean time of `work`, which gets another number each time.
void benchEach(const std::string& label, const auto& work) {
    constexpr int repeats = 20;
    const Duration total = cpuTimeOf([&] {
        for (int number = 0; number < repeats; ++number) work(number);
    });
    printFigure(label, toMilliseconds(total) / repeats, "ms");
}

void benchLevels() {
    constexpr int firstEndlessRound = 25;
    printFigure("first use of the built-in levels",
                toMilliseconds(cpuTimeOf([] { usualLevel(Mode::Coop, 4, 1, 1); })), "ms");
    benchEach("a built-in stage", [](int round) { usualLevel(Mode::Coop, 4, round, 1); });
    benchEach("an endless stage", [](int round) { usualLevel(Mode::Coop, 4, firstEndlessRound + round, 1); });
    benchEach("the usual arena for 64", [](int round) { usualLevel(Mode::Ctf, maxSeats, round, 1); });
    for (const int blocks : {classicFieldBlocks, maxFieldBlocks}) {
        const auto generate = [blocks](int seed) { return squareArena(blocks, seed); };
        const Level level = generate(0);
        const std::string text = formatLevel(level);
        const std::string size = fmt::format("{0}x{0}: ", blocks);
        benchEach(size + "generate", generate);
        benchEach(size + "parse", [&](int) { parseLevel(text); });
        benchEach(size + "check for every mode", [&](int) { playableModes(level); });
        benchEach(size + "start a match",
                  [&](int) { startWorld(Match{level, {.mode = Mode::Teams, .seats = 16}}); });
    }
}

void run(std::string_view name) {
    if (name == "step") {
        benchCoopStep();
    } else if (name == "modes") {
        benchModes();
    } else if (name == "levels") {
        benchLevels();
    } else {
        throw std::invalid_argument{"give step, modes or levels"};
    }
}

} // namespace
} // namespace redoubt

int main(int argc, char** argv) {
    return redoubt::runBenchmark([=] { redoubt::run(argc == 2 ? argv[1] : ""); });
}
