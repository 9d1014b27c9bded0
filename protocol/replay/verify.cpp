#include "protocol/replay/verify.hpp"

#include "protocol/replay/replay_file.hpp"
#include "shared/level/format.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace redoubt {
namespace {

using Verdict = Verification::Verdict;

bool fitsSeats(const ReplayStep& recorded, std::size_t seats) {
    return recorded.inputs.size() == seats &&
           std::ranges::all_of(recorded.changes,
                               [&](const SeatChange& change) { return change.seat < seats; });
}

/// Steps `world` until it differs from the recording, and says whether it never did. Throws Unsound.
bool resimulate(replay::File& file, const Match& match, World& world) {
    for (const replay::ChunkPlace& place : file.steps) {
        if (place.first != world.tick + 1) throw replay::Unsound{};
        const std::string bytes = file.load(place);
        replay::Source in{bytes};
        for (ReplayStep recorded; world.tick < place.last;) {
            replay::applyStep(in, recorded);
            if (!fitsSeats(recorded, world.seats.size())) throw replay::Unsound{};
            step(world, match, recorded.inputs, recorded.changes);
            if (static_cast<std::uint32_t>(hashOf(world)) != recorded.hash) return false;
        }
    }
    return true;
}

Verification verify(replay::File& file) {
    const ReplayOpening& opening = file.opening;
    if (!opening.fromServer)
        return {Verdict::NoInputs, 0, "recorded by a client, so it has no inputs to verify"};
    if (opening.rulesVersion != rulesVersion) {
        return {Verdict::OtherRules, 0,
                fmt::format(
                    "made under other rules (version {}, in release {}; these are version {}), so it plays "
                    "but cannot be verified",
                    opening.rulesVersion, opening.release, rulesVersion)};
    }

    World world;
    try {
        const Match match{parseLevel(opening.levelText), opening.rules};
        world = startWorld(match);
        if (!resimulate(file, match, world))
            return {Verdict::Differs, world.tick,
                    fmt::format("differs from the rules first at tick {}", world.tick)};
    } catch (const replay::Unsound&) {
        file.soundness = Soundness::Damaged;
    } catch (const LevelError&) {
        file.soundness = Soundness::Damaged;
    }

    const bool lacksSteps = file.soundness == Soundness::Whole && world.tick != file.frames.back().last;
    if (file.soundness == Soundness::Damaged || lacksSteps)
        return {Verdict::Damaged, world.tick,
                fmt::format("damaged after tick {}; it agrees until then", world.tick)};
    return {Verdict::Agrees, world.tick,
            fmt::format("verified, all {} ticks agree{}", world.tick,
                        file.soundness == Soundness::Whole ? "" : " (the recording was cut short)")};
}

} // namespace

Verification verifyReplay(const std::filesystem::path& path) {
    replay::File file{path};
    Verification result = verify(file);
    result.message = fmt::format("{}: {}", path.string(), result.message);
    return result;
}

} // namespace redoubt
