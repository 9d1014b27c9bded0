#pragma once

#include "server/ops/configuration.hpp"
#include "server/ops/reports.hpp"

#include <span>

namespace redoubt {

enum class ServerJob : std::uint8_t { Serve, Print, CheckConfig, Health, Admin, Query, Discover, Verify };

struct ServerInvocation {
    ServerJob job{};
    std::vector<std::string> arguments; ///< For Print, the help or the version.
    ReportStyle style{};
    SettingSources sources; ///< Without the environment.
};

/// `words` starts with the program's name. Throws UsageError.
ServerInvocation parseServerCommandLine(std::span<const char* const> words);

} // namespace redoubt
