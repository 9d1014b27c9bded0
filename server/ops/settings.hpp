#pragma once

#include "protocol/net/address.hpp"
#include "server/core/config.hpp"
#include "server/core/server_loop.hpp"

#include <filesystem>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace redoubt {

enum class LogFormat : std::uint8_t { Plain, Json };
template <>
inline constexpr auto namesOf<LogFormat> = std::to_array<std::string_view>({"plain", "json"});

/// Everything that an operator can set, with its defaults.
struct Settings {
    ServerConfig server; ///< Its seed is filled in at the start.
    ListenOptions listen;
    std::optional<std::uint64_t> seed;
    std::filesystem::path passwordFile;
    std::filesystem::path fontFile;
    std::filesystem::path dataFolder;
    std::filesystem::path recordFolder;
    int recordLimitMiB = 1024;
    std::optional<Address> http;
    LogFormat logFormat = LogFormat::Plain;
    int stopGraceSeconds{};
    int exitWhenEmptySeconds{};
};

/// Its message says where the mistake is and what would be right.
struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

enum class ValueType : std::uint8_t { Text, Secret, Number, Switch, List };

/// A value as it was typed.
struct SettingValue {
    std::string text;
    std::filesystem::path folder; ///< What a relative path starts from.
};

/// One setting, bound to the place that holds it. Flag, variable, file key and help all come from here.
struct Setting {
    struct Access {
        ValueType type{};
        /// Called for each item of a list. Throws an exception whose message says what is wrong.
        std::function<void(const SettingValue&)> read;
        /// Empty if there is no value.
        std::function<std::string()> show;
    };

    std::string key;
    std::string placeholder;
    std::string help;
    Access access;

    std::string flag() const { return "--" + key; }
    std::string variable() const;
};

/// In the order in which they must be read. With those of the automatic rooms.
std::vector<Setting> settingsOf(Settings& settings);
std::vector<Setting> settingsOfNamedRoom(RoomPlan& room);

} // namespace redoubt
