#include "client/desktop/play/campaign.hpp"

#include "platform/files.hpp"

#include <algorithm>
#include <utility>

namespace redoubt {

SoloRecord soloRecordOf(AppContext& context) {
    try {
        return loadSoloRecord(context.folders);
    } catch (const FileError& error) {
        reportFileProblem(context, error);
        return {};
    }
}

Campaign::Campaign(AppContext& context, Difficulty difficulty) : context_(&context), difficulty_(difficulty) {
    const SoloRecord record = soloRecordOf(context);
    if (!record.highScores.empty()) scoreToBeat_ = record.highScores.front().score;
}

void Campaign::follow(const Scene& scene, int matchNumber) {
    if (matchNumber == settledMatch_) return;
    if (std::exchange(runOver_, false)) scoreToBeat_ = std::max(scoreToBeat_, std::exchange(runsBest_, 0));

    const int stage = std::max(1, scene.status.stage);
    std::vector<HighScore> scores;
    for (const ScenePlayer& player : scene.players) {
        if (player.occupant != Occupant::Person) continue;
        scores.push_back({player.name, player.score, stage, difficulty_});
        runsBest_ = std::max(runsBest_, player.score);
    }
    if (!scores.empty()) scores_ = std::move(scores);
    if (scene.status.phase != MatchPhase::Over) return;

    settledMatch_ = matchNumber;
    runOver_ = scene.status.winningTeam != Team::Gold;
    if (runOver_) return enterScores();
    change([&](SoloRecord& record) {
        record.stageReached = std::clamp(stage + 1, record.stageReached, maxStage);
    });
}

void Campaign::enterScores() {
    change([this](SoloRecord& record) {
        for (const HighScore& entry : scores_) record.enter(entry);
    });
    scores_.clear();
}

void Campaign::change(const std::function<void(SoloRecord&)>& edit) const {
    try {
        changeSoloRecord(context_->folders, edit);
    } catch (const FileError& error) {
        reportFileProblem(*context_, error);
    }
}

} // namespace redoubt
