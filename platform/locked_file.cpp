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
    const int descriptor = open(path.c_str(), O_RDWR | O_CLOEXEC);
    if (descriptor < 0) return nullptr;
    auto file = std::make_unique<LockedFile>(descriptor, path);
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0) return nullptr;
    return file;
}

std::unique_ptr<LockedFile> LockedFile::create(const std::filesystem::path& prefix,
                                               std::string_view content) {
    std::string path = prefix.string() + "XXXXXX";
    const int descriptor = mkostemp(path.data(), O_CLOEXEC);
    auto file = descriptor < 0 ? nullptr : std::make_unique<LockedFile>(descriptor, path);
    if (!file || flock(descriptor, LOCK_EX | LOCK_NB) != 0 ||
        write(descriptor, content.data(), content.size()) != std::ssize(content)) {
        const std::string cause = std::generic_category().message(errno);
        throw FileError{"cannot write in " + prefix.parent_path().string() + ": " + cause};
    }
    return file;
}

LockedFile::~LockedFile() {
    close(descriptor_);
}

} // namespace redoubt
