#pragma once

#include "client/desktop/app/context.hpp"
#include "client/desktop/store/solo_record.hpp"
#include "shared/scene.hpp"

namespace redoubt {

/// A file that cannot be read is reported, and counts as empty.
SoloRecord soloRecordOf(AppContext& context);

/// Follows a solo co-op game. It saves each stage won at once, and the scores at a defeat or on leaving.
class Campaign {
public:
    Campaign(AppContext& context, Difficulty difficulty);
    Campaign(const Campaign&) = delete;
    Campaign& operator=(const Campaign&) = delete;
    ~Campaign() { enterScores(); }

    void follow(const Scene& scene, int matchNumber);

    /// The best score before this run, and whether the run has passed it.
    int scoreToBeat() const { return scoreToBeat_; }
    bool beaten() const { return runsBest_ > scoreToBeat_; }

private:
    void enterScores();
    void change(const std::function<void(SoloRecord&)>& edit) const;

    AppContext* context_;
    Difficulty difficulty_;
    std::vector<HighScore> scores_; ///< Not entered yet.
    std::optional<int> settledMatch_;
    bool runOver_{};
    int scoreToBeat_{};
    int runsBest_{};
};

} // namespace redoubt
