#pragma once

#include "platform/account.hpp"
#include "server/ops/given_settings.hpp"

namespace redoubt {

/// What a run was started with. The files that it names are read anew each time.
struct SettingSources {
    GivenSettings flags;
    std::filesystem::path configFlag;
    Environment environment;
};

struct EffectiveValue {
    std::string room; ///< Empty for the server and its automatic rooms.
    std::string key;
    std::string shown; ///< With secrets masked.
    std::string origin;
};

struct Configuration {
    Settings settings;
    std::vector<EffectiveValue> values;
    std::vector<std::string> warnings;
};

/// Flag beats variable beats file. Loads the levels and the password. Throws UsageError.
Configuration configure(const SettingSources& sources);

/// Each effective value and its origin, a line each.
std::string describe(const Configuration& configuration);

/// Picks among the servers that run on this machine. What is empty matches any.
struct ServerChoice {
    std::optional<std::uint32_t> host;
    std::optional<std::uint16_t> port;
};

/// The server that these sources would start. Reads nothing but `bind` and `port`. Throws UsageError.
ServerChoice chooseServer(const SettingSources& sources);

} // namespace redoubt
