#pragma once

#include "server/ops/settings.hpp"

#include <map>

namespace redoubt {

/// What one source says about one setting.
struct Given {
    std::vector<SettingValue> values; ///< Only a list has more or fewer than one.
    std::string origin;               ///< Such as "--port", "REDOUBT_PORT" or "server.toml:3".
};

/// By key.
using GivenSettings = std::map<std::string, Given, std::less<>>;

struct GivenRoom {
    GivenSettings settings;
    std::string origin;
};

struct ConfigFile {
    GivenSettings settings;
    std::vector<GivenRoom> rooms;
};

/// Checks the syntax, the keys and the types of their values. Throws UsageError.
ConfigFile readConfigFile(const std::filesystem::path& path);

} // namespace redoubt
