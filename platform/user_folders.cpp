#include "platform/user_folders.hpp"

#include <pwd.h>
#include <unistd.h>

#include <cstdlib>

namespace redoubt {
namespace {

std::filesystem::path pathIn(const char* variable) {
    const char* value = std::getenv(variable);
    return value == nullptr ? "" : value;
}

std::filesystem::path home() {
    if (auto path = pathIn("HOME"); !path.empty()) return path;
    const passwd* user = getpwuid(getuid());
    return user == nullptr ? "/" : user->pw_dir;
}

std::filesystem::path folder(const char* variable, const char* underHome) {
    const std::filesystem::path given = pathIn(variable);
    return (given.is_absolute() ? given : home() / underHome) / "redoubt";
}

} // namespace

UserFolders userFolders() {
    return {folder("XDG_CONFIG_HOME", ".config"), folder("XDG_DATA_HOME", ".local/share"),
            folder("XDG_STATE_HOME", ".local/state")};
}

} // namespace redoubt
