#include "client/desktop/store/recent_matches.hpp"

#include "platform/files.hpp"
#include "protocol/replay/archive.hpp"

#include <fmt/chrono.h>
#include <fmt/core.h>

#include <algorithm>

namespace redoubt {
namespace {

namespace fs = std::filesystem;

constexpr ReplayLimits recentLimits{.bytes = std::uintmax_t{256} << 20U, .files = 50};

class RecentMatches final : public MatchObserver {
public:
    explicit RecentMatches(const fs::path& folder)
        : archive_(folder, recentLimits,
                   [](const std::string& line) { fmt::print(stderr, "redoubt: {}\n", line); }) {}

    void matchBegan(const Match& match) override { recorder_->matchBegan(match); }
    void ticked(const TickRecord& record) override { recorder_->ticked(record); }

private:
    ReplayArchive archive_;
    std::unique_ptr<MatchObserver> recorder_ = archive_.clientRecorder();
};

} // namespace

fs::path replayFolder(const UserFolders& folders) {
    return folders.data / "replays";
}

std::unique_ptr<MatchObserver> recentMatchesRecorder(const UserFolders& folders) {
    return std::make_unique<RecentMatches>(replayFolder(folders));
}

std::vector<fs::path> replaysIn(const fs::path& folder) {
    std::vector<fs::path> paths;
    for (const replay::FoundFile& file : replay::replayFilesIn(folder)) paths.push_back(file.path);
    std::ranges::reverse(paths);
    return paths;
}

bool isTemporary(const fs::path& replay) {
    return replay::isRecordingName(replay.filename().string());
}

fs::path keepReplay(const fs::path& replay) {
    fs::path kept = replay.parent_path() / ("kept-" + replay.filename().string());
    std::error_code error;
    if (fs::exists(kept, error)) error = std::make_error_code(std::errc::file_exists);
    if (!error) fs::rename(replay, kept, error);
    if (error) throw FileError{fmt::format("{}: {}", kept.string(), error.message())};
    return kept;
}

ReplaySummary summaryOf(const fs::path& replay) {
    Replay opened{replay};
    opened.seek(opened.lastTick());
    const std::tm time = fmt::localtime(static_cast<std::time_t>(opened.opening().recordedAt));
    return {fmt::format("{:%d %b %H:%M}", time), opened.lastTick() - opened.firstTick(),
            opened.frame().scene};
}

} // namespace redoubt
