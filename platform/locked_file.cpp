#include "platform/locked_file.hpp"

#include "platform/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <system_error>

namespace redoubt {

std::unique_ptr<LockedFile> LockedFile::claim(const std::filesystem::path& path) {
    Descriptor file{open(path.c_str(), O_RDWR | O_CLOEXEC)};
    if (!file || flock(file.number(), LOCK_EX | LOCK_NB) != 0) return nullptr;
    return std::make_unique<LockedFile>(std::move(file), path);
}

std::unique_ptr<LockedFile> LockedFile::create(const std::filesystem::path& prefix,
                                               std::string_view content) {
    std::string path = prefix.string() + "XXXXXX";
    Descriptor file{mkostemp(path.data(), O_CLOEXEC)};
    if (!file || flock(file.number(), LOCK_EX | LOCK_NB) != 0 ||
        write(file.number(), content.data(), content.size()) != std::ssize(content)) {
        const std::string cause = std::generic_category().message(errno);
        throw FileError{"cannot write in " + prefix.parent_path().string() + ": " + cause};
    }
    return std::make_unique<LockedFile>(std::move(file), path);
}

} // namespace redoubt
