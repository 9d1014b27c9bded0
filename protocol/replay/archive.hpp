#pragma once

#include "protocol/match_observer.hpp"
#include "protocol/replay/folder.hpp"

#include <filesystem>
#include <functional>
#include <memory>
#include <string>

namespace redoubt {

/// Records matches into a folder, a file each. One thread of its own compresses and writes them all,
/// and sleeps while there is nothing to write.
class ReplayArchive {
public:
    /// Called on that thread, once for each recording that has to end early, with a line to log.
    using Complaint = std::function<void(const std::string&)>;

    ReplayArchive(std::filesystem::path folder, ReplayLimits limits, Complaint complain);

    /// Writes what is waiting. Every recorder must be gone by then.
    ~ReplayArchive();

    /// For one room, whose matches can then be verified. Warm-ups are not recorded.
    std::unique_ptr<MatchObserver> serverRecorder();

    /// The same without inputs, and for ticks with gaps.
    std::unique_ptr<MatchObserver> clientRecorder();

    /// Waits until what recorders have handed over is in the files.
    void flush();

private:
    class Writer;
    class Recorder;
    std::unique_ptr<Writer> writer_;
};

} // namespace redoubt
