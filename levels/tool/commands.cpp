#include "levels/tool/commands.hpp"

#include "levels/catalog.hpp"
#include "levels/encoding.hpp"
#include "levels/level_file.hpp"
#include "platform/exit_code.hpp"
#include "platform/files.hpp"
#include "shared/level/format.hpp"
#include "shared/level/generate.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace redoubt {
namespace {

std::string sizeOf(const Level& level) {
    return fmt::format("{}x{}", level.terrain.columns() / double{tilesPerBlock},
                       level.terrain.rows() / double{tilesPerBlock});
}

int checkFile(const std::filesystem::path& path, std::optional<Mode> mode) {
    try {
        const LevelFile file{path};
        const std::vector problems = mode ? problemsIn(file.level, *mode) : problemsOf(file.level);
        for (const Problem& problem : problems) fmt::print(stderr, "{}\n", file.describe(problem));
        if (!problems.empty()) return exitFailure;
        if (mode && !isPlayable(file.level, *mode)) {
            fmt::print(stderr, "{}: its modes line leaves out {}\n", path.string(), nameOf(*mode));
            return exitFailure;
        }
        fmt::print("{}: ok, {} blocks, for {}\n", path.string(), sizeOf(file.level),
                   formatModes(playableModes(file.level)));
        return exitSuccess;
    } catch (const std::runtime_error& error) {
        fmt::print(stderr, "{}\n", error.what());
        return exitBadUsage;
    }
}

/// A file comes first here: these commands are about files.
Level fileOrBuiltIn(const std::string& name) {
    std::error_code ignored;
    const std::optional builtIn =
        std::filesystem::is_regular_file(name, ignored) ? std::nullopt : builtInLevel(name);
    return builtIn ? *builtIn : LevelFile{name}.level;
}

int parseSide(std::string_view text) {
    int blocks{};
    const char* end = std::from_chars(text.data(), text.data() + text.size(), blocks).ptr;
    if (end != text.data() + text.size() || blocks < minArenaBlocks || blocks > maxFieldBlocks) {
        throw LevelError{fmt::format("--arena takes a size such as 21 or 31x17, from {} to {} blocks a side",
                                     minArenaBlocks, maxFieldBlocks)};
    }
    return blocks;
}

} // namespace

int checkLevels(const std::vector<std::string>& paths, std::optional<Mode> mode) {
    int worst = exitSuccess;
    for (const std::filesystem::path path : paths) {
        std::error_code ignored;
        const std::vector files =
            std::filesystem::is_directory(path, ignored) ? levelFilesIn(path) : std::vector{path};
        if (files.empty()) {
            fmt::print(stderr, "{} holds no level\n", path.string());
            worst = exitBadUsage;
        }
        for (const std::filesystem::path& file : files) worst = std::max(worst, checkFile(file, mode));
    }
    return worst;
}

void showLevel(const std::string& fileOrName) {
    fmt::print("{}", formatLevel(fileOrBuiltIn(fileOrName)));
}

void convertLevel(const std::string& from, const std::string& to) {
    writeFileAtomically(to, formatLevel(fileOrBuiltIn(from)));
}

void listLevels() {
    std::vector<std::string> listed;
    for (const Mode mode : allOf<Mode>()) {
        for (const std::string& name : builtInLevelNames(mode)) {
            if (std::ranges::count(listed, name) != 0) continue;
            listed.push_back(name);
            const Level level = builtInLevel(name).value();
            fmt::print("{:<16}{:<8}{}\n", name, sizeOf(level), formatModes(playableModes(level)));
        }
    }
}

void printStage(const std::optional<std::string>& glyph, const std::optional<std::string>& hzk16,
                std::uint64_t seed) {
    const StageFont font = hzk16 ? StageFont{*hzk16} : StageFont{};
    const std::optional character = glyph ? onlyCharacterOf(*glyph) : font.characterAt(seed, seed);
    if (!character) throw LevelError{"--glyph takes exactly one character, in UTF-8"};
    fmt::print("{}", formatLevel(font.stageOf(*character, seed)));
}

void printArena(const std::string& size, std::uint64_t seed) {
    const auto cross = size.find_first_of("xX");
    const int columns = parseSide(size.substr(0, cross));
    const int rows = cross == std::string::npos ? columns : parseSide(size.substr(cross + 1));
    fmt::print("{}", formatLevel(generateArena({.columns = columns, .rows = rows, .seed = seed})));
}

} // namespace redoubt
