#pragma once

#include "platform/files.hpp"
#include "shared/kinds.hpp"

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace redoubt {

inline constexpr std::string_view replayExtension = ".replay";

struct ReplayLimits {
    std::uintmax_t bytes = std::uintmax_t{1} << 30U; ///< Of all recordings together.
    std::size_t files = SIZE_MAX;
};

namespace replay {

struct FoundFile {
    std::filesystem::file_time_type written;
    std::filesystem::path path;
    std::uintmax_t size{};

    auto operator<=>(const FoundFile&) const = default;
};

/// The files in `folder` that have a replay's extension, the oldest first.
std::vector<FoundFile> replayFilesIn(const std::filesystem::path& folder);

/// Whether a Folder could have given this name.
bool isRecordingName(std::string name);

using RecordingId = std::uint64_t;

/// Writes recordings into a folder, and removes the oldest to stay within its limits.
/// A recording is a plain file with a replay's signature and a name such as this gives; it touches no other.
class Folder {
public:
    Folder(std::filesystem::path path, ReplayLimits limits);

    // Both throw FileError, after which the recording is closed.
    void create(RecordingId id, Mode mode, std::uint64_t recordedAt);
    void append(RecordingId id, std::string_view bytes);

    void close(RecordingId id);
    bool isOpen(RecordingId id) const { return open_.contains(id); }

private:
    struct OpenFile {
        std::filesystem::path path;
        FileStream stream;
        std::uintmax_t size{};
    };

    bool withinLimits() const { return bytes_ <= limits_.bytes && files_ <= limits_.files; }
    bool makeRoom(std::uintmax_t bytes);

    std::filesystem::path path_;
    ReplayLimits limits_;
    std::map<RecordingId, OpenFile> open_;

    // Counted in the folder at first and before removing anything; in between, only added to.
    bool counted_{};
    std::uintmax_t bytes_{};
    std::size_t files_{};
};

} // namespace replay
} // namespace redoubt
