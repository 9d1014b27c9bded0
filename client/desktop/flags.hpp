#pragma once

#include "client/desktop/draw/rect.hpp"
#include "protocol/net/address.hpp"

#include <optional>
#include <string>
#include <variant>

namespace redoubt {

struct DesktopFlags {
    std::optional<Endpoint> server;
    std::string name;
    std::string password;
    std::string room;
    bool spectate{};
    bool solo{};
    std::string replay; ///< A file that was found to play.
    std::string edit;   ///< A level file.
    std::optional<Pixel> windowSize;
};

/// Or an exit code, once help, the version or what is wrong has been printed.
std::variant<DesktopFlags, int> parseDesktopFlags(int count, const char* const* arguments);

} // namespace redoubt
