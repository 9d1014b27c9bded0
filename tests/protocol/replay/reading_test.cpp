#include "protocol/replay/verify.hpp"
#include "shared/random.hpp"
#include "tests/protocol/replay/recordings.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include <algorithm>
#include <sstream>

namespace redoubt {
namespace {

using Catch::Matchers::ContainsSubstring;
using replay::Chunk;
using Verdict = Verification::Verdict;

struct Sample : Recordings {
    std::vector<ReplayFrame> frames = record({.mode = Mode::Ctf, .seed = 3}, 700);
    std::string bytes = bytesOf(newest());

    std::vector<Chunk> chunks() const {
        std::istringstream file{bytes.substr(replay::fileHeader().size())};
        std::vector<Chunk> found;
        while (auto chunk = replay::readPacked(file)) {
            chunk->bytes = replay::unpack(*chunk);
            found.push_back(*chunk);
        }
        return found;
    }

    /// With checksums that hold.
    std::filesystem::path writeChunks(const std::vector<Chunk>& changed) const {
        std::string file = replay::fileHeader();
        for (const Chunk& chunk : changed) file += replay::pack(chunk);
        return write("changed.replay", file);
    }

    /// How many frames play, each of which must be right. 0 if the file is refused, which must be by name.
    std::size_t soundFramesOf(std::string_view changed) const {
        try {
            Replay replay{write("changed.replay", changed)};
            const auto played = playThrough(replay);
            REQUIRE(replay.soundness() != Soundness::Whole);
            REQUIRE(played.size() <= frames.size());
            REQUIRE(std::equal(played.begin(), played.end(), frames.begin()));
            return played.size();
        } catch (const FileError& error) {
            REQUIRE_THAT(error.what(), ContainsSubstring("changed.replay"));
            return 0;
        }
    }
};

/// Of every field that format 1 has, each named here so that the codec's own lists cannot hide a change.
std::uint64_t digestOf(const std::vector<ReplayFrame>& frames) {
    std::uint64_t digest = 0;
    const auto add = [&](auto... values) {
        ((digest = scramble(digest + static_cast<std::int64_t>(values))), ...);
    };
    const auto addAll = [&](const auto& values) { std::ranges::for_each(values, add); };
    const auto addSpot = [&](Spot spot) { add(spot.x * unitsPerPixel, spot.y * unitsPerPixel); };
    for (const auto& [scene, events] : frames) {
        const SceneStatus& status = scene.status;
        add(scene.tick, status.mode, status.stage, status.warmUp, status.phase, status.phaseSince,
            status.phaseEnds, status.scoreLimit, status.enemiesLeft, status.winningTeam, status.winningSeat,
            scene.terrain.columns());
        addAll(status.teamScores);
        addAll(std::u8string(status.levelName.begin(), status.levelName.end()));
        for (const Tile tile : scene.terrain.tiles()) add(tile.material(), tile.pieces());
        for (const SceneTank& tank : scene.tanks) {
            addSpot(tank.centre);
            add(tank.id, tank.facing, tank.kind, tank.team, tank.stars, tank.health, tank.spawning,
                tank.moving, tank.shielded, tank.stunned, tank.flashing);
        }
        for (const SceneShell& shell : scene.shells)
            add(shell.id, shell.centre.x, shell.centre.y, shell.direction, shell.power);
        for (const ScenePickup& pickup : scene.pickups) add(pickup.centre.x, pickup.centre.y, pickup.kind);
        for (const SceneBase& base : scene.bases)
            add(base.centre.x, base.centre.y, base.team, base.health, base.fullHealth);
        for (const SceneFlag& flag : scene.flags)
            add(flag.centre.x, flag.centre.y, flag.home.x, flag.home.y, flag.team, flag.carrier);
        for (const ScenePlayer& player : scene.players) {
            add(player.seat, player.occupant, player.team, player.score, player.kills, player.deaths,
                player.lives, player.stars);
            addAll(player.tally);
            addAll(std::u8string(player.name.begin(), player.name.end()));
        }
        for (const Event& event : events)
            add(event.tick, event.kind, event.entity, event.actor, event.target, event.detail,
                event.position.x, event.position.y);
    }
    return digest;
}

// The digests were taken from the matches as they were simulated. Neither they nor the files may ever change.
TEST_CASE("replays of format 1 still play") {
    Replay coop{"tests/protocol/replay/format-1-coop.replay"};
    CHECK(digestOf(playThrough(coop)) == 0x49b7d2ad6211682cU);
    CHECK(coop.soundness() == Soundness::Whole);
    CHECK(coop.opening().rules == Rules{.mode = Mode::Coop, .seats = 4, .stage = 5, .seed = 7});

    Replay ctf{"tests/protocol/replay/format-1-ctf.replay"};
    CHECK(digestOf(playThrough(ctf)) == 0x1e338def148965b1U);
    CHECK_FALSE(ctf.marks().empty());
}

TEST_CASE("a truncated replay plays as far as it goes") {
    const Sample sample;
    std::size_t played = 0;
    for (std::size_t size = 0; size < sample.bytes.size(); size += size < 64 ? 1 : 37) {
        const std::size_t now = sample.soundFramesOf(sample.bytes.substr(0, size));
        REQUIRE(now >= played);
        played = now;
    }
    CHECK(played == sample.frames.size());
}

TEST_CASE("a damaged replay plays up to the damage, and does not verify") {
    Sample sample;
    Dice dice{1};
    for (int trial = 0; trial < 200; ++trial) {
        std::string damaged = sample.bytes;
        const int place = dice.below(static_cast<int>(damaged.size()));
        damaged[place] ^= 1 << dice.below(8);
        const std::size_t played = sample.soundFramesOf(damaged);
        if (place > static_cast<int>(damaged.size()) / 2) REQUIRE(played > 0);
        if (played > 0) REQUIRE(verifyReplay(sample.folder / "changed.replay").verdict == Verdict::Damaged);
    }
}

TEST_CASE("nonsense behind sound checksums ends a replay or is refused, and time never runs backwards") {
    const Sample sample;
    const std::vector<Chunk> sound = sample.chunks();
    Dice dice{2};
    int endedEarly = 0;
    for (int trial = 0; trial < 600; ++trial) {
        std::vector<Chunk> chunks = sound;
        std::string& bytes = chunks[dice.below(static_cast<int>(chunks.size()) - 1)].bytes;
        for (int change = dice.between(1, 4); change > 0; --change)
            bytes[dice.below(static_cast<int>(bytes.size()))] = static_cast<char>(dice.next());
        const auto file = sample.writeChunks(chunks);
        try {
            verifyReplay(file);
            Replay replay{file};
            replay.marks();
            replay.seek(dice.below(800));
            for (Tick before = replay.frame().scene.tick; replay.advance();
                 before = replay.frame().scene.tick)
                REQUIRE(replay.frame().scene.tick > before);
            REQUIRE(replay.frame().scene.tick == replay.lastTick());
            endedEarly += replay.lastTick() < 700 ? 1 : 0;
        } catch (const FileError& error) {
            REQUIRE_THAT(error.what(), ContainsSubstring("damaged"));
        }
    }
    CHECK(endedEarly > 20);
}

TEST_CASE("what cannot be played is refused with its cause") {
    const Sample sample;
    CHECK_THROWS_WITH(Replay{sample.folder / "none"}, ContainsSubstring("No such file"));
    CHECK_THROWS_WITH(Replay{sample.folder.path()}, ContainsSubstring("directory"));
    CHECK_THROWS_WITH(Replay{sample.write("empty", "")}, ContainsSubstring("not a Redoubt replay"));
    CHECK_THROWS_WITH(Replay{sample.write("level", std::string(99, '#'))},
                      ContainsSubstring("not a Redoubt replay"));

    std::string newer = sample.bytes;
    newer[replay::signature.size()] = replay::formatNumber + 1;
    CHECK_THROWS_WITH(Replay{sample.write("newer", newer)}, ContainsSubstring("newer release"));

    const auto huge = sample.write("huge", sample.bytes);
    std::filesystem::resize_file(huge, replay::mostFileBytes + 1);
    CHECK_THROWS_WITH(Replay{huge}, ContainsSubstring("too large"));

    std::vector<Chunk> bomb = sample.chunks();
    bomb[1].bytes.resize(replay::mostChunkBytes + 1);
    CHECK_THROWS_WITH(Replay{sample.writeChunks(bomb)}, ContainsSubstring("damaged"));
}

TEST_CASE("a replay made under other rules plays, and verify says why it cannot judge it") {
    const Sample sample;
    std::vector<Chunk> chunks = sample.chunks();
    ReplayOpening opening = replay::decodeOpening(chunks.front().bytes);
    ++opening.rulesVersion;
    chunks.front().bytes = replay::encodeOpening(opening);
    const auto file = sample.writeChunks(chunks);

    CHECK(verifyReplay(file).verdict == Verdict::OtherRules);
    CHECK_THAT(verifyReplay(file).message, ContainsSubstring("other rules"));
    Replay replay{file};
    CHECK(playThrough(replay) == sample.frames);
}

TEST_CASE("names in a replay lose their control characters") {
    Recordings recordings;
    ObservedMatch bots{{}};
    bots.names[0] = "A\x1b[2Jnn\u200E";
    bots.play(*recordings.archive.clientRecorder(), 5);
    const std::string name = Replay{recordings.newest()}.frame().scene.players.at(0).name;
    CHECK(std::ranges::all_of(name, [](char letter) { return letter >= ' ' && letter <= '~'; }));
    CHECK(name.ends_with("nn"));
}

} // namespace
} // namespace redoubt
