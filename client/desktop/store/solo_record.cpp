#include "client/desktop/store/solo_record.hpp"

#include "client/desktop/store/versioned_file.hpp"
#include "shared/match.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

namespace redoubt {
namespace {

constexpr int progressVersion = 1;

void exchangeAll(VersionedFile& file, SoloRecord& record) {
    file.field("stage_reached", record.stageReached, 1, maxStage);
    for (std::size_t index = 0; index < record.highScores.size(); ++index) {
        HighScore& entry = record.highScores[index];
        const std::string place = fmt::format("high_scores.{:02}.", index + 1);
        file.field(place + "name", entry.name);
        file.field(place + "score", entry.score, 0, std::numeric_limits<int>::max());
        file.field(place + "stage", entry.stage, 1, maxStage);
        file.namedField(place + "difficulty", entry.difficulty, nameOf<Difficulty>, named<Difficulty>);
    }
}

VersionedFile progressFile(const UserFolders& folders, VersionedFile::Purpose purpose) {
    return {folders.data / "progress.toml", progressVersion, purpose};
}

} // namespace

void SoloRecord::enter(const HighScore& entry) {
    if (entry.score <= 0) return;
    highScores.insert(
        std::ranges::find_if(highScores, [&](const HighScore& other) { return other.score < entry.score; }),
        entry);
    if (highScores.size() > maxHighScores) highScores.pop_back();
}

SoloRecord loadSoloRecord(const UserFolders& folders) {
    VersionedFile file = progressFile(folders, VersionedFile::Purpose::Load);
    SoloRecord record{.highScores = std::vector<HighScore>(maxHighScores)};
    exchangeAll(file, record);
    std::erase_if(record.highScores, [](const HighScore& entry) { return entry.score == 0; });
    return record;
}

void changeSoloRecord(const UserFolders& folders, const std::function<void(SoloRecord&)>& change) {
    const SoloRecord before = loadSoloRecord(folders);
    SoloRecord record = before;
    change(record);
    if (record == before) return;
    VersionedFile file = progressFile(folders, VersionedFile::Purpose::Save);
    exchangeAll(file, record);
    file.save();
}

} // namespace redoubt
