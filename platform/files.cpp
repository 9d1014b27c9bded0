#include "platform/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <system_error>

namespace redoubt {
namespace {

FileError failure(std::string_view verb, const std::filesystem::path& path, int cause) {
    return FileError{
        fmt::format("cannot {} {}: {}", verb, path.string(), std::generic_category().message(cause))};
}

bool writeAndSync(std::FILE* file, std::string_view content) {
    return (content.empty() || std::fwrite(content.data(), content.size(), 1, file) == 1) &&
           std::fflush(file) == 0 && (fsync(fileno(file)) == 0 || errno == EINVAL);
}

} // namespace

std::string readFile(const std::filesystem::path& path, std::size_t maxBytes) {
    const FileStream file{std::fopen(path.c_str(), "rbe")};
    if (!file) throw failure("read", path, errno);

    std::string content;
    std::array<char, 16384> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
        content.append(block.data(), count);
        if (content.size() > maxBytes) {
            throw FileError{fmt::format("{} is larger than the limit of {} bytes", path.string(), maxBytes)};
        }
    }
    if (std::ferror(file.get()) != 0) throw failure("read", path, errno);
    return content;
}

void writeFileAtomically(const std::filesystem::path& path, std::string_view content) {
    struct stat existing{};
    const bool exists = stat(path.c_str(), &existing) == 0;
    if (exists && !S_ISREG(existing.st_mode)) {
        // A pipe or a device, such as /dev/stdout, is written to and never replaced.
        const FileStream file{std::fopen(path.c_str(), "wbe")};
        if (!file || !writeAndSync(file.get(), content)) throw failure("write", path, errno);
        return;
    }

    static std::atomic<unsigned> drafts{0};
    const std::filesystem::path target = exists ? std::filesystem::canonical(path) : path;
    const std::string draft = fmt::format("{}.{}-{}.draft", target.string(), getpid(), drafts++);
    const FileStream file{std::fopen(draft.c_str(), "wbe")};
    if (!file) throw failure("write", path, errno);
    if (exists) fchmod(fileno(file.get()), existing.st_mode);
    if (!writeAndSync(file.get(), content) || std::rename(draft.c_str(), target.c_str()) != 0) {
        const int cause = errno;
        unlink(draft.c_str());
        throw failure("write", path, cause);
    }
}

} // namespace redoubt
