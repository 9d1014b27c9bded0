#include "platform/account.hpp"

#include "platform/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace redoubt {
namespace {

std::string explain(const std::filesystem::path& folder, int cause) {
    return fmt::format("UID {} cannot write to {}: {}", currentUser(), folder.string(),
                       std::generic_category().message(cause));
}

} // namespace

UserId currentUser() {
    return geteuid();
}

Environment currentEnvironment() {
    Environment environment;
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const std::string_view text = *entry;
        const std::size_t equals = text.find('=');
        if (equals == std::string_view::npos || equals + 1 == text.size()) continue;
        environment.emplace(text.substr(0, equals), text.substr(equals + 1));
    }
    return environment;
}

std::optional<std::string> whyUnwritable(const std::filesystem::path& folder) {
    // A folder that is missing can be made if the nearest one that exists can be written.
    std::filesystem::path nearest = std::filesystem::absolute(folder);
    while (faccessat(AT_FDCWD, (nearest / ".").c_str(), W_OK | X_OK, AT_EACCESS) != 0) {
        if (errno != ENOENT || !nearest.has_relative_path()) return explain(folder, errno);
        nearest = nearest.parent_path();
    }
    return std::nullopt;
}

Descriptor lockFolder(const std::filesystem::path& folder) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) throw FileError{explain(folder, error.value())};

    Descriptor lock{open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)};
    if (!lock || flock(lock.number(), LOCK_EX) != 0) throw FileError{explain(folder, errno)};
    return lock;
}

} // namespace redoubt
