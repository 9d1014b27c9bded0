#pragma once

#include "platform/files.hpp"
#include "protocol/replay/archive.hpp"
#include "protocol/replay/replay.hpp"
#include "tests/support/observed_match.hpp"
#include "tests/support/temp_folder.hpp"

#include <fstream>

namespace redoubt {

/// An archive in a folder of its own.
struct Recordings {
    explicit Recordings(ReplayLimits limits = {})
        : archive(folder.path(), limits, [this](const std::string& line) { complaints.push_back(line); }) {}

    /// The oldest first.
    std::vector<replay::FoundFile> files() {
        archive.flush();
        return replay::replayFilesIn(folder.path());
    }

    std::filesystem::path newest() { return files().at(files().size() - 1).path; }

    std::vector<ReplayFrame> record(const Rules& rules, Tick atMost) {
        ObservedMatch bots{rules};
        return bots.play(*archive.serverRecorder(), atMost);
    }

    std::filesystem::path write(const std::string& name, std::string_view bytes) const {
        std::ofstream{folder / name, std::ios::binary} << bytes;
        return folder / name;
    }

    TempFolder folder;
    std::vector<std::string> complaints;
    ReplayArchive archive;
};

inline std::string bytesOf(const std::filesystem::path& file) {
    return readFile(file, replay::mostFileBytes);
}

inline std::vector<ReplayFrame> playThrough(Replay& replay) {
    std::vector<ReplayFrame> frames{replay.frame()};
    while (replay.advance()) frames.push_back(replay.frame());
    return frames;
}

} // namespace redoubt
