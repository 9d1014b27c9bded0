#include "levels/catalog.hpp"

#include "levels/level_file.hpp"
#include "platform/files.hpp"
#include "shared/embedded_file.hpp"
#include "shared/level/check.hpp"
#include "shared/level/format.hpp"
#include "shared/level/generate.hpp"
#include "shared/random.hpp"
#include "shared/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

namespace redoubt {

std::span<const EmbeddedFile> builtInLevelFiles();

namespace {

// Room in an arena, in blocks for each seat.
constexpr int crampedBlocks = 28;
constexpr int usualBlocks = 48;
constexpr int lonelyBlocks = 100;

struct BuiltIn {
    std::string name;
    Level level;
};

/// The file "07-old-mill.txt" holds the level that users call "old-mill".
BuiltIn parseBuiltIn(const EmbeddedFile& file) {
    const std::string_view stem = file.name.substr(0, file.name.rfind('.'));
    BuiltIn builtIn{std::string{stem.substr(stem.find('-') + 1)}, parseLevel(file.content, file.name)};
    if (builtIn.level.name.empty()) builtIn.level.name = asSentence(builtIn.name);
    return builtIn;
}

const std::vector<BuiltIn>& builtIns() {
    static const std::vector<BuiltIn> all = [] {
        std::vector<BuiltIn> parsed;
        for (const EmbeddedFile& file : builtInLevelFiles()) parsed.push_back(parseBuiltIn(file));
        return parsed;
    }();
    return all;
}

bool isIntendedFor(const Level& level, Mode mode) {
    return std::ranges::count(intendedModes(level), mode) != 0;
}

std::vector<const BuiltIn*> builtInsFor(Mode mode) {
    std::vector<const BuiltIn*> found;
    for (const BuiltIn& builtIn : builtIns()) {
        if (isIntendedFor(builtIn.level, mode)) found.push_back(&builtIn);
    }
    return found;
}

Level namedAfterFile(const LevelFile& file) {
    Level level = file.level;
    if (level.name.empty()) level.name = visibleText(file.path.stem().string(), maxLevelName);
    return level;
}

LevelError wrongMode(std::string_view origin, const Level& level, Mode mode) {
    return LevelError{fmt::format("{} is a level for {}, not for {}", origin,
                                  formatModes(intendedModes(level)), nameOf(mode))};
}

Level requirePlayable(const LevelFile& file, Mode mode) {
    if (isPlayable(file.level, mode)) return namedAfterFile(file);
    if (!file.level.modes.empty() && !isIntendedFor(file.level, mode))
        throw wrongMode(file.path.string(), file.level, mode);
    throw LevelError{file.describe(problemsIn(file.level, mode).front())};
}

/// Levels for other modes are passed over, but one that is meant for this mode must be sound.
std::vector<Level> levelsInFolder(const std::filesystem::path& folder, Mode mode) {
    std::vector<Level> levels;
    for (const std::filesystem::path& path : levelFilesIn(folder)) {
        const LevelFile file{path};
        if (isIntendedFor(file.level, mode) || isPlayable(file.level, mode))
            levels.push_back(requirePlayable(file, mode));
    }
    if (levels.empty())
        throw LevelError{fmt::format("{} holds no level for {}", folder.string(), nameOf(mode))};
    return levels;
}

Level usualStage(int round, std::uint64_t seed, const StageFont& font) {
    const std::vector stages = builtInsFor(Mode::Coop);
    if (round < std::ssize(stages)) return stages[round]->level;
    return font.stageOf(font.characterAt(round - stages.size(), seed), scramble(seed) + round);
}

/// Built-in and generated arenas take turns.
Level usualArena(Mode mode, int seats, int round, std::uint64_t seed) {
    std::vector arenas = builtInsFor(mode);
    std::erase_if(arenas, [seats](const BuiltIn* arena) {
        const auto blocks = std::ssize(arena->level.terrain.tiles()) / (tilesPerBlock * tilesPerBlock);
        return blocks < crampedBlocks * seats || blocks > lonelyBlocks * seats;
    });
    if (round % 2 == 0 && !arenas.empty()) {
        return arenas[(Dice{seed}.below(arenas.size()) + round / 2) % arenas.size()]->level;
    }
    int side = classicFieldBlocks;
    while ((side + 2) * (side + 2) <= usualBlocks * seats) side += 2;
    return generateArena({side, side, {mode}, scramble(seed) + round});
}

} // namespace

Level loadLevel(const std::filesystem::path& file) {
    return namedAfterFile(LevelFile{file});
}

std::vector<std::string> builtInLevelNames(Mode mode) {
    std::vector<std::string> names;
    for (const BuiltIn* builtIn : builtInsFor(mode)) names.push_back(builtIn->name);
    return names;
}

std::optional<Level> builtInLevel(std::string_view name) {
    std::string key = comparisonKey(visibleText(name, maxLevelName));
    std::ranges::replace(key, ' ', '-');
    const auto found = std::ranges::find(builtIns(), key, &BuiltIn::name);
    if (found == builtIns().end()) return std::nullopt;
    return found->level;
}

std::vector<Level> findLevels(std::string_view nameOrPath, Mode mode) {
    if (const std::optional level = builtInLevel(nameOrPath)) {
        if (!isPlayable(*level, mode)) throw wrongMode(nameOrPath, *level, mode);
        return {*level};
    }
    std::error_code ignored;
    const std::filesystem::file_status status = std::filesystem::status(nameOrPath, ignored);
    if (status.type() == std::filesystem::file_type::not_found) {
        throw FileError{fmt::format(
            "{} is no file, folder or built-in level; 'redoubt-level list' names those", nameOrPath)};
    }
    if (std::filesystem::is_directory(status)) return levelsInFolder(nameOrPath, mode);
    return {requirePlayable(LevelFile{nameOrPath}, mode)};
}

Level usualLevel(Mode mode, int seats, int round, std::uint64_t seed, const StageFont& font) {
    round = std::max(round, 0);
    if (mode == Mode::Coop) return usualStage(round, seed, font);
    return usualArena(mode, std::clamp(seats, minSeatsFor(mode), maxSeats), round, seed);
}

} // namespace redoubt
