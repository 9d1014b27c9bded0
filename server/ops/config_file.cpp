#include "platform/files.hpp"
#include "server/ops/given_settings.hpp"
#include "server/ops/spelling.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>

namespace redoubt {
namespace {

constexpr std::size_t maxConfigBytes = std::size_t{1} << 20U;
constexpr std::int64_t configVersion = 1;

std::string keyOf(const toml::key& written) {
    std::string key{written.str()};
    std::ranges::replace(key, '_', '-');
    return key;
}

std::string_view expectationOf(ValueType type) {
    switch (type) {
    case ValueType::Number: return "a whole number";
    case ValueType::Switch: return "true or false";
    case ValueType::List: return "text in quotes, or a list of such";
    default: return "text in quotes";
    }
}

class ConfigReader {
public:
    explicit ConfigReader(std::filesystem::path path) : path_(std::move(path)) {}

    ConfigFile read() const {
        const toml::table table = parse();
        checkVersion(table.get("version"));

        ConfigFile file;
        for (const auto& [key, node] : table) {
            if (key == "room") {
                file.rooms = readRooms(node);
            } else if (key != "version") {
                add(file.settings, serverSettings_, key, node);
            }
        }
        return file;
    }

private:
    std::string originOf(const toml::source_region& place) const {
        return fmt::format("{}:{}", path_.string(), place.begin.line);
    }

    [[noreturn]] void fail(const toml::source_region& place, std::string_view cause) const {
        throw UsageError{fmt::format("{}: {}", originOf(place), cause)};
    }

    toml::table parse() const {
        try {
            return toml::parse(readFile(path_, maxConfigBytes));
        } catch (const FileError& error) {
            throw UsageError{error.what()};
        } catch (const toml::parse_error& error) {
            fail(error.source(), error.description());
        }
    }

    void checkVersion(const toml::node* version) const {
        if (version == nullptr || version->value<std::int64_t>() == configVersion) return;
        if (version->value<std::string>() == std::to_string(configVersion)) return;
        fail(version->source(), fmt::format("this release reads only version = {}", configVersion));
    }

    std::vector<GivenRoom> readRooms(const toml::node& list) const {
        if (!list.is_array_of_tables()) fail(list.source(), "start each named room with a line [[room]]");

        std::vector<GivenRoom> rooms;
        for (const toml::node& table : *list.as_array()) {
            GivenRoom& room = rooms.emplace_back(GivenRoom{.origin = originOf(table.source())});
            for (const auto& [key, node] : *table.as_table()) add(room.settings, roomSettings_, key, node);
        }
        return rooms;
    }

    void add(GivenSettings& given, const std::vector<Setting>& known, const toml::key& written,
             const toml::node& node) const {
        const auto setting = std::ranges::find(known, keyOf(written), &Setting::key);
        if (setting == known.end()) fail(written.source(), explainUnknown(written, node, known));
        if (given.contains(setting->key)) fail(written.source(), setting->key + " is set twice");

        Given& entry = given[setting->key] = {.origin = originOf(written.source())};
        if (setting->access.type == ValueType::List && node.is_array()) {
            for (const toml::node& item : *node.as_array()) entry.values.push_back(valueOf(item, *setting));
        } else {
            entry.values.push_back(valueOf(node, *setting));
        }
    }

    SettingValue valueOf(const toml::node& node, const Setting& setting) const {
        const ValueType type = setting.access.type;
        if (const auto* text = node.as_string()) return {text->get(), path_.parent_path()};
        if (type == ValueType::Number && node.is_integer()) return {std::to_string(node.as_integer()->get())};
        if (type == ValueType::Switch && node.is_boolean())
            return {node.as_boolean()->get() ? "true" : "false"};
        fail(node.source(), fmt::format("{} takes {}", setting.key, expectationOf(type)));
    }

    std::string explainUnknown(const toml::key& written, const toml::node& node,
                               const std::vector<Setting>& known) const {
        const std::string key = keyOf(written);
        if (node.is_table() || node.is_array_of_tables()) {
            return fmt::format("unknown section {}; the only sections are [[room]]", inQuotes(key));
        }
        if (std::ranges::count(serverSettings_, key, &Setting::key) > 0) {
            return key + " is for the whole server; move it above the first [[room]]";
        }
        std::vector<std::string> keys;
        std::ranges::transform(known, std::back_inserter(keys), &Setting::key);
        return fmt::format("unknown key {}; did you mean \"{}\"?", inQuotes(written.str()),
                           nearestWord(key, keys));
    }

    std::filesystem::path path_;
    Settings defaults_;
    std::vector<Setting> serverSettings_ = settingsOf(defaults_);
    std::vector<Setting> roomSettings_ = settingsOfNamedRoom(defaults_.server.automatic);
};

} // namespace

ConfigFile readConfigFile(const std::filesystem::path& path) {
    return ConfigReader{path}.read();
}

} // namespace redoubt
