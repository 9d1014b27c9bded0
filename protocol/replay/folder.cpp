#include "protocol/replay/folder.hpp"

#include "platform/files.hpp"
#include "protocol/replay/chunks.hpp"

#include <fmt/chrono.h>
#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <fstream>

namespace redoubt::replay {
namespace {

namespace fs = std::filesystem;

/// Such as "20270102-162303-coop-1.replay". The time is UTC; the number tells those of one second apart.
std::string fileNameOf(std::uint64_t recordedAt, Mode mode, int number) {
    return fmt::format("{:%Y%m%d-%H%M%S}-{}-{}{}", fmt::gmtime(static_cast<std::time_t>(recordedAt)),
                       nameOf(mode), number, replayExtension);
}

bool hasSignature(const fs::path& path) {
    std::string start(signature.size(), '\0');
    std::ifstream{path, std::ios::binary}.read(start.data(), std::ssize(start));
    return start == signature;
}

std::vector<FoundFile> recordingsIn(const fs::path& folder) {
    std::vector<FoundFile> files = replayFilesIn(folder);
    std::erase_if(files, [](const FoundFile& file) {
        std::error_code gone;
        return !isRecordingName(file.path.filename().string()) || fs::is_symlink(file.path, gone) ||
               !hasSignature(file.path);
    });
    return files;
}

[[noreturn]] void fail(const fs::path& path, std::string_view cause) {
    throw FileError{fmt::format("{}: {}", path.string(), cause)};
}

} // namespace

std::vector<FoundFile> replayFilesIn(const fs::path& folder) {
    std::vector<FoundFile> files;
    std::error_code error;
    for (fs::directory_iterator entry{folder, error}; !error && entry != end(entry); entry.increment(error)) {
        if (entry->path().extension() != replayExtension) continue;
        std::error_code notAFile;
        FoundFile file{entry->last_write_time(notAFile), entry->path(), entry->file_size(notAFile)};
        if (!notAFile) files.push_back(std::move(file));
    }
    std::ranges::sort(files);
    return files;
}

bool isRecordingName(std::string name) {
    // With each run of digits as one 0, only the mode is left to vary.
    std::ranges::replace_if(name, [](char letter) { return letter >= '0' && letter <= '9'; }, '0');
    if (!name.starts_with("00000000-000000-")) return false;
    name.erase(
        std::ranges::unique(name, [](char one, char next) { return one == '0' && next == '0'; }).begin(),
        name.end());
    return std::ranges::any_of(namesOf<Mode>, [&](std::string_view mode) {
        return name == fmt::format("0-0-{}-0{}", mode, replayExtension);
    });
}

Folder::Folder(fs::path path, ReplayLimits limits) : path_(std::move(path)), limits_(limits) {}

void Folder::create(RecordingId id, Mode mode, std::uint64_t recordedAt) {
    std::error_code error;
    fs::create_directories(path_, error);
    if (error) fail(path_, error.message());

    OpenFile file;
    for (int number = 1; !file.stream; ++number) {
        file.path = path_ / fileNameOf(recordedAt, mode, number);
        file.stream.reset(std::fopen(file.path.c_str(), "wbx"));
        if (!file.stream && errno != EEXIST) fail(file.path, std::generic_category().message(errno));
    }
    open_[id] = std::move(file);
    ++files_;
}

void Folder::append(RecordingId id, std::string_view bytes) {
    OpenFile& file = open_.at(id);
    std::string cause;
    if (file.size + bytes.size() > mostFileBytes) {
        cause = "it is as large as a replay may be";
    } else if (!makeRoom(bytes.size())) {
        cause = "the matches in progress fill all the space allowed for recordings";
    } else if (std::fwrite(bytes.data(), 1, bytes.size(), file.stream.get()) != bytes.size() ||
               std::fflush(file.stream.get()) != 0) {
        cause = std::generic_category().message(errno);
    } else {
        file.size += bytes.size();
        return;
    }
    const fs::path path = file.path;
    close(id);
    fail(path, cause);
}

void Folder::close(RecordingId id) {
    auto closing = open_.extract(id);
    if (closing.empty() || closing.mapped().size > 0) return;
    std::error_code ignored;
    fs::remove(closing.mapped().path, ignored);
}

bool Folder::makeRoom(std::uintmax_t bytes) {
    bytes_ += bytes;
    if (counted_ && withinLimits()) return true;

    std::vector<FoundFile> finished = recordingsIn(path_);
    bytes_ = bytes;
    for (const auto& [id, file] : open_) {
        std::erase_if(finished, [&path = file.path](const FoundFile& found) { return found.path == path; });
        bytes_ += file.size;
    }
    for (const FoundFile& found : finished) bytes_ += found.size;
    files_ = open_.size() + finished.size();
    counted_ = true;

    for (auto oldest = finished.begin(); oldest != finished.end() && !withinLimits(); ++oldest) {
        std::error_code error;
        fs::remove(oldest->path, error);
        if (error) continue;
        bytes_ -= oldest->size;
        --files_;
    }
    return bytes_ <= limits_.bytes;
}

} // namespace redoubt::replay
