#include "server/ops/configuration.hpp"

#include "server/ops/spelling.hpp"
#include "shared/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace redoubt {
namespace {

constexpr std::string_view variablePrefix = "REDOUBT_";
constexpr std::string_view configVariable = "REDOUBT_CONFIG";

std::filesystem::path pathIn(const Environment& environment, std::string_view variable) {
    const auto found = environment.find(variable);
    return found == environment.end() ? "" : found->second;
}

std::filesystem::path usualDataFolder(const Environment& environment) {
    if (const auto state = pathIn(environment, "XDG_STATE_HOME"); state.is_absolute()) {
        return state / "redoubt-server";
    }
    const auto home = pathIn(environment, "HOME");
    return home.is_absolute() ? home / ".local/state/redoubt-server" : "/var/lib/redoubt";
}

ConfigFile configFileOf(const SettingSources& sources) {
    const auto path =
        sources.configFlag.empty() ? pathIn(sources.environment, configVariable) : sources.configFlag;
    return path.empty() ? ConfigFile{} : readConfigFile(path);
}

std::vector<SettingValue> splitAtCommas(const std::string& text) {
    std::vector<SettingValue> items;
    for (std::size_t start = text.find_first_not_of(", "); start != std::string::npos;) {
        const std::size_t comma = text.find(',', start);
        items.push_back({text.substr(start, comma - start)});
        start = text.find_first_not_of(", ", comma);
    }
    return items;
}

GivenSettings givenByVariables(const std::vector<Setting>& known, const Environment& environment) {
    GivenSettings given;
    for (const Setting& setting : known) {
        const auto found = environment.find(setting.variable());
        if (found == environment.end()) continue;
        const auto& [name, text] = *found;
        const bool isList = setting.access.type == ValueType::List;
        given[setting.key] = {isList ? splitAtCommas(text) : std::vector<SettingValue>{{text}}, name};
    }
    return given;
}

/// A near miss is a mistake. Anything else may be meant for another program, and only earns a warning.
std::vector<std::string> checkVariables(const std::vector<Setting>& known, const Environment& environment) {
    std::vector<std::string> names{std::string{configVariable}};
    std::ranges::transform(known, std::back_inserter(names), &Setting::variable);

    std::vector<std::string> warnings;
    for (const auto& [name, value] : environment) {
        if (!name.starts_with(variablePrefix) || std::ranges::count(names, name) > 0) continue;
        const std::string nearest = nearestWord(name, names);
        if (editDistance(name, nearest) <= 2) {
            throw UsageError{fmt::format("unknown variable {}; did you mean {}?", name, nearest)};
        }
        warnings.push_back(name + " is not a setting, and is ignored");
    }
    return warnings;
}

/// The password and its file are one setting: the strongest source that gives either decides.
void overlay(GivenSettings& result, const GivenSettings& stronger) {
    const auto password = stronger.find("password");
    const auto file = stronger.find("password-file");
    if (password != stronger.end() && file != stronger.end()) {
        throw UsageError{fmt::format("{} and {} both give the password; keep one", password->second.origin,
                                     file->second.origin)};
    }
    if (password != stronger.end()) result.erase("password-file");
    if (file != stronger.end()) result.erase("password");
    for (const auto& [key, given] : stronger) result[key] = given;
}

GivenSettings strongestOf(const std::vector<Setting>& known, const SettingSources& sources,
                          const ConfigFile& file) {
    GivenSettings given;
    overlay(given, file.settings);
    overlay(given, givenByVariables(known, sources.environment));
    overlay(given, sources.flags);
    return given;
}

void read(const Setting& setting, const GivenSettings& given) {
    const auto found = given.find(setting.key);
    if (found == given.end()) return;
    const auto& [values, origin] = found->second;
    try {
        for (const SettingValue& value : values) setting.access.read(value);
    } catch (const std::exception& error) {
        const bool originNamesKey = origin == setting.flag() || origin == setting.variable();
        throw UsageError{
            fmt::format("{}: {}{}", origin, originNamesKey ? "" : setting.key + ": ", error.what())};
    }
}

EffectiveValue effectiveValueOf(const Setting& setting, const GivenSettings& given, const std::string& room) {
    const bool isSecret = setting.access.type == ValueType::Secret;
    std::string shown = setting.access.show();
    if (isSecret && !shown.empty()) shown = "********";

    auto found = given.find(setting.key);
    if (isSecret && found == given.end()) found = given.find(setting.key + "-file");
    return {room, setting.key, shown.empty() ? "(none)" : shown,
            found == given.end() ? "default" : found->second.origin};
}

void addNamedRooms(Configuration& configuration, const std::vector<GivenRoom>& rooms) {
    std::set<std::string> taken;
    for (const auto& [given, origin] : rooms) {
        RoomPlan room;
        const std::vector<Setting> known = settingsOfNamedRoom(room);
        for (const Setting& setting : known) read(setting, given);
        if (room.name.empty()) throw UsageError{origin + ": this room needs a name"};
        if (!taken.insert(comparisonKey(room.name)).second) {
            throw UsageError{
                fmt::format("{}: there is already a room named {}", origin, inQuotes(room.name))};
        }
        for (const Setting& setting : known) {
            configuration.values.push_back(effectiveValueOf(setting, given, room.name));
        }
        configuration.settings.server.named.push_back(std::move(room));
    }
}

} // namespace

Configuration configure(const SettingSources& sources) {
    Configuration configuration;
    configuration.settings.dataFolder = usualDataFolder(sources.environment);
    const std::vector<Setting> known = settingsOf(configuration.settings);
    configuration.warnings = checkVariables(known, sources.environment);

    const ConfigFile file = configFileOf(sources);
    const GivenSettings given = strongestOf(known, sources, file);
    for (const Setting& setting : known) read(setting, given);
    for (const Setting& setting : known) configuration.values.push_back(effectiveValueOf(setting, given, ""));
    addNamedRooms(configuration, file.rooms);
    return configuration;
}

std::string describe(const Configuration& configuration) {
    std::string text;
    std::string_view section;
    for (const auto& [room, key, shown, origin] : configuration.values) {
        if (room != std::exchange(section, room)) text += "\n[[room]]\n";
        text += fmt::format("{:<15} = {:<24}  # {}\n", key, shown, origin);
    }
    return text;
}

ServerChoice chooseServer(const SettingSources& sources) {
    Settings settings;
    const std::vector<Setting> known = settingsOf(settings);
    const GivenSettings given = strongestOf(known, sources, configFileOf(sources));
    for (const Setting& setting : known) {
        if (setting.key == "bind" || setting.key == "port") read(setting, given);
    }

    const Address address = settings.listen.address;
    ServerChoice choice;
    if (given.contains("bind")) choice.host = address.host;
    // A file that is named on the command line and has no port stands for the server on the usual one.
    if ((given.contains("port") || !sources.configFlag.empty()) && address.port != 0)
        choice.port = address.port;
    return choice;
}

} // namespace redoubt
