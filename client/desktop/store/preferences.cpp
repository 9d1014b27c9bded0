#include "client/desktop/store/preferences.hpp"

#include "client/desktop/input/control_names.hpp"
#include "client/desktop/store/versioned_file.hpp"
#include "protocol/wire/limits.hpp"
#include "shared/text.hpp"

#include <fmt/core.h>

namespace redoubt {
namespace {

constexpr int settingsVersion = 1;
constexpr int maxFrameLimit = 1000;

/// An empty name stands for no binding.
template <class Control, class NameOf, class Named>
std::optional<Control> exchangeBinding(VersionedFile& file, const std::string& key,
                                       std::optional<Control> control, NameOf nameOf, Named named) {
    using Binding = std::optional<Control>;
    file.namedField(
        key, control,
        [&](Binding binding) { return binding ? std::string{nameOf(*binding)} : std::string{}; },
        [&](std::string_view name) {
            return name.empty() || named(name) ? std::optional<Binding>{std::in_place, named(name)}
                                               : std::nullopt;
        });
    return control;
}

void exchangeBindings(VersionedFile& file, Bindings& bindings) {
    for (const Action action : allOf<Action>()) {
        for (int player = 0; player < (drivesTank(action) ? localPlayers : 1); ++player) {
            const std::string key = fmt::format("player{}.keys.{}", player + 1, nameOf(action));
            bindings.bind(player, action,
                          exchangeBinding(file, key, bindings.key(player, action), keyName, keyNamed));
        }
        const std::string key = fmt::format("gamepad.{}", nameOf(action));
        bindings.bind(action,
                      exchangeBinding(file, key, bindings.control(action), padControlName, padControlNamed));
    }
}

Preferences exchangeAll(VersionedFile& file, Preferences preferences) {
    for (int player = 0; player < localPlayers; ++player) {
        std::string& name = preferences.names[player];
        file.field(fmt::format("player{}.name", player + 1), name);
        name = visibleText(name, maxPlayerName);
        if (name.empty()) name = Preferences{}.names[player];
    }
    file.field("game.players", preferences.players, 1, localPlayers);
    file.field("game.prediction", preferences.prediction);
    file.namedField("game.difficulty", preferences.difficulty, nameOf<Difficulty>, named<Difficulty>);
    file.field("sound.volume", preferences.volume, 0, 100);
    file.field("picture.full_screen", preferences.fullScreen);
    file.field("picture.scale", preferences.scale, 0, maxScale);
    file.field("picture.frame_limit", preferences.frameLimit, 0, maxFrameLimit);
    file.field("picture.name_tags", preferences.nameTags);

    preferences.recentServers.resize(maxRecentServers);
    for (int index = 0; index < maxRecentServers; ++index) {
        file.field(fmt::format("recent_servers.{}", index + 1), preferences.recentServers[index]);
    }
    std::erase(preferences.recentServers, "");
    exchangeBindings(file, preferences.bindings);
    return preferences;
}

VersionedFile settingsFile(const UserFolders& folders, VersionedFile::Purpose purpose) {
    return {folders.config / "settings.toml", settingsVersion, purpose};
}

} // namespace

void Preferences::rememberServer(const std::string& address) {
    std::erase(recentServers, address);
    recentServers.insert(recentServers.begin(), address);
    if (recentServers.size() > maxRecentServers) recentServers.pop_back();
}

Preferences loadPreferences(const UserFolders& folders) {
    VersionedFile file = settingsFile(folders, VersionedFile::Purpose::Load);
    return exchangeAll(file, {});
}

void savePreferences(const UserFolders& folders, const Preferences& preferences, const Preferences& before) {
    loadPreferences(folders); // Throws for a file with a wrong value, which must stay as it is.
    VersionedFile file = settingsFile(folders, VersionedFile::Purpose::Save);
    file.recall([&] { exchangeAll(file, before); });
    exchangeAll(file, preferences);
    file.save();
}

} // namespace redoubt
