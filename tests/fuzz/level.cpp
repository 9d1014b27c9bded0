// Level files: what parses must survive a round trip, the check and the start of a match.

#include "shared/level/check.hpp"
#include "shared/level/format.hpp"
#include "shared/sim/step.hpp"
#include "tests/fuzz/script.hpp"

namespace redoubt {

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    Level level;
    try {
        level = parseLevel({reinterpret_cast<const char*>(data), size});
    } catch (const LevelError&) {
        return 0;
    }
    expect(parseLevel(formatLevel(level)) == level);

    const Mode mode = allOf<Mode>()[size % countOf<Mode>];
    problemsIn(level, mode);
    const int seats = std::clamp(static_cast<int>(size % maxSeats) + 1, minSeatsFor(mode), maxSeatsFor(mode));
    const Match match{level, {.mode = mode, .seats = seats, .warmUp = true}};
    World world = startWorld(match);
    const std::vector inputs(seats, Input{Steering::Up, true});
    const SeatChange join{.occupant = Occupant::Person, .team = Team::Gold, .newcomer = true};
    step(world, match, inputs, {&join, 1});
    step(world, match, inputs);
    return 0;
}

} // namespace redoubt
