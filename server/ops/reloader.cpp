#include "server/ops/reloader.hpp"

#include "server/ops/inspection.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace redoubt {
namespace {

/// Levels are checked for a mode, and a room keeps its mode until a restart.
void takeRotation(RoomPlan& running, const RoomPlan& fresh) {
    if (fresh.options.mode == running.options.mode) running.rotation = fresh.rotation;
}

bool takesEffect(const EffectiveValue& value) {
    return value.key == "password" || value.key == "password-file" || value.key == "level";
}

} // namespace

Reloader::Reloader(SettingSources sources, Configuration running, ServerLoop& loop, BanList& bans, Log& log)
    : sources_(std::move(sources)), running_(std::move(running)), loop_(loop), bans_(bans), log_(log) {}

std::string Reloader::reload() {
    const std::scoped_lock lock{mutex_};
    const Configuration fresh = configure(sources_);
    bans_.reload();

    ServerConfig& config = running_.settings.server;
    config.password = fresh.settings.server.password;
    takeRotation(config.automatic, fresh.settings.server.automatic);
    for (const RoomPlan& plan : fresh.settings.server.named) {
        const auto room = std::ranges::find(config.named, plan.name, &RoomPlan::name);
        if (room != config.named.end()) takeRotation(*room, plan);
    }
    onLoop(loop_, [config](Server& server) { server.reload(config); });

    const std::string waiting = settingsThatNeedRestart(fresh);
    log_.write({"reloaded"});
    if (!waiting.empty()) log_.write({"restart_needed", {{"settings", waiting}}, true});
    return "Reloaded the password, the levels and the bans.\n" +
           (waiting.empty() ? "" : fmt::format("These changes need a restart: {}.\n", waiting));
}

std::string Reloader::settingsThatNeedRestart(const Configuration& fresh) const {
    std::set<std::string> changed;
    const auto addMissing = [&changed](const Configuration& from, const Configuration& in) {
        for (const EffectiveValue& value : from.values) {
            const bool same = std::ranges::any_of(in.values, [&value](const EffectiveValue& other) {
                return other.room == value.room && other.key == value.key && other.shown == value.shown;
            });
            if (!same && !takesEffect(value))
                changed.insert(value.room.empty() ? value.key : "room " + value.room);
        }
    };
    addMissing(fresh, running_);
    addMissing(running_, fresh);
    return fmt::format("{}", fmt::join(changed, ", "));
}

} // namespace redoubt
