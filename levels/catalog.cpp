#include "levels/catalog.hpp"

#include "platform/files.hpp"
#include "shared/embedded_file.hpp"
#include "shared/level/format.hpp"
#include "shared/text.hpp"

#include <span>

namespace redoubt {

std::span<const EmbeddedFile> stageFiles();

Level loadLevel(const std::filesystem::path& file) {
    Level level = parseLevel(readFile(file, maxLevelBytes), file.string());
    if (level.name.empty()) level.name = visibleText(file.stem().string(), maxLevelName);
    return level;
}

std::vector<std::string> builtInLevelNames(Mode /*mode*/) {
    return {"reference"};
}

std::vector<Level> findLevels(std::string_view nameOrPath, Mode mode) {
    return {nameOrPath == "reference" ? usualLevel(mode, 1, 0, 0) : loadLevel(nameOrPath)};
}

Level usualLevel(Mode /*mode*/, int /*seats*/, int /*round*/, std::uint64_t /*seed*/) {
    Level level = parseLevel(stageFiles().front().content);
    level.name = "Reference";
    return level;
}

} // namespace redoubt
