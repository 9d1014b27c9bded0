#include "server/ops/admin.hpp"

#include "platform/files.hpp"
#include "server/ops/spelling.hpp"
#include "shared/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace redoubt {
namespace {

/// One use of a command.
struct Call : AdminTargets {
    std::span<const std::string> arguments;
    ReportStyle style{};

    /// The arguments from `first` on, as one text.
    std::string textFrom(std::size_t first) const {
        return visibleText(fmt::format("{}", fmt::join(arguments.subspan(first), " ")), maxNotice);
    }
};

/// The one item whose id is `typed`, or else the one that `isNamed` so.
template <class Item, class IdOf, class IsNamed>
Item pickOne(const std::vector<Item>& items, std::string_view kind, const std::string& typed, IdOf idOf,
             IsNamed isNamed) {
    const std::string name = comparisonKey(visibleText(typed, maxNotice));
    std::vector<Item> matches;
    std::string ids;
    for (const Item& item : items) {
        const std::string id = std::to_string(idOf(item));
        if (id == typed) return item;
        if (!isNamed(item, name)) continue;
        matches.push_back(item);
        ids += ' ' + id;
    }
    if (matches.empty()) throw std::runtime_error{fmt::format("there is no {} {}", kind, inQuotes(typed))};
    if (matches.size() > 1) {
        throw std::runtime_error{
            fmt::format("more than one {} is named {}; give an id:{}", kind, inQuotes(typed), ids)};
    }
    return matches.front();
}

PlayerStatus chosenPlayer(const Call& call) {
    return pickOne(
        inspect(call.loop).players, "player", call.arguments.front(),
        [](const PlayerStatus& player) { return player.id; },
        [](const PlayerStatus& player, const std::string& name) {
            return std::ranges::count(player.names, name, comparisonKey) > 0;
        });
}

RoomStatus chosenRoom(const Call& call) {
    return pickOne(
        inspect(call.loop).rooms, "room", call.textFrom(0),
        [](const RoomStatus& room) { return room.summary.id; },
        [](const RoomStatus& room, const std::string& name) {
            return comparisonKey(room.summary.name) == name;
        });
}

std::string kick(const Call& call) {
    const PlayerStatus player = chosenPlayer(call);
    onLoop(call.loop, [id = player.id, reason = call.textFrom(1)](Server& server) {
        server.remove(id, Cause::Kicked, reason);
    });
    return fmt::format("Kicked {}.\n", joinedNames(player));
}

/// What to add to the reply if the change could not be saved.
std::string changeBan(const Call& call, std::uint32_t host, const std::optional<Ban>& ban) try {
    call.bans.set(host, ban);
    return "";
} catch (const FileError& error) {
    return fmt::format("This is NOT saved, and holds only until the server stops: {}\n", error.what());
}

std::string ban(const Call& call) {
    Ban entry{.reason = call.textFrom(1), .since = timestampOf(std::chrono::system_clock::now())};
    auto host = parseHost(call.arguments.front());
    if (!host) {
        const PlayerStatus player = chosenPlayer(call);
        host = player.address.host;
        entry.player = joinedNames(player);
    }
    const std::string caveat = changeBan(call, *host, entry);
    const int removed = onLoop(call.loop, [host, reason = entry.reason](Server& server) {
        int count = 0;
        for (const PlayerStatus& player : server.players()) {
            if (player.address.host == host && server.remove(player.id, Cause::Banned, reason)) ++count;
        }
        return count;
    });
    return fmt::format("Banned {}; players removed: {}.\n{}", hostToString(*host), removed, caveat);
}

std::string unban(const Call& call) {
    const std::string typed = call.textFrom(0);
    std::string reply;
    for (const auto& [host, entry] : call.bans.all()) {
        const bool byName = !entry.player.empty() && comparisonKey(entry.player) == comparisonKey(typed);
        if (!byName && hostToString(host) != typed) continue;
        reply +=
            fmt::format("Lifted the ban on {}.\n{}", hostToString(host), changeBan(call, host, std::nullopt));
    }
    if (reply.empty()) throw std::runtime_error{inQuotes(typed) + " is not banned"};
    return reply;
}

std::string setMuted(const Call& call, bool muted) {
    const PlayerStatus player = chosenPlayer(call);
    onLoop(call.loop, [id = player.id, muted](Server& server) { server.mute(id, muted); });
    return fmt::format("{} {}.\n", muted ? "Muted" : "Unmuted", joinedNames(player));
}

std::string say(const Call& call) {
    const std::string text = visibleText(call.textFrom(0), maxChat);
    if (text.empty() || text != call.textFrom(0)) {
        throw UsageError{fmt::format("a message has 1 to {} characters", maxChat)};
    }
    onLoop(call.loop, [text](Server& server) { server.say(text); });
    return "Sent.\n";
}

std::string nextLevel(const Call& call) {
    const auto rooms = call.arguments.empty() ? inspect(call.loop).rooms : std::vector{chosenRoom(call)};
    const auto moved = onLoop(call.loop, [rooms](Server& server) {
        return std::ranges::count_if(
            rooms, [&server](const RoomStatus& room) { return server.nextLevel(room.summary.id); });
    });
    return fmt::format("Rooms moved on to their next level: {}.\n", moved);
}

std::string drain(const Call& call) {
    onLoop(call.loop, [](Server& server) { server.drain(); });
    return "Draining: nobody can join, and the server exits when its matches are over.\n";
}

std::string health(const Call& call) {
    if (const auto problem = whyUnhealthy(call.loop)) throw LoopError{*problem};
    return "ok\n";
}

enum class Effect : std::uint8_t { Reads, Changes };

struct AdminCommand {
    std::string_view name;
    std::string_view arguments; ///< Those in brackets are optional; "..." takes the rest.
    std::string_view help;
    Effect effect;
    std::string (*run)(const Call&);

    bool takes(std::size_t count) const {
        if (count == 0) return arguments.empty() || arguments.starts_with('[');
        return count == 1 ? !arguments.empty() : arguments.find("...") != std::string_view::npos;
    }
};

constexpr auto adminCommands = std::to_array<AdminCommand>({
    {"status", "", "How the server is doing", Effect::Reads,
     [](const Call& call) { return reportStatus(inspect(call.loop), call.style); }},
    {"players", "", "Who is connected", Effect::Reads,
     [](const Call& call) { return reportPlayers(inspect(call.loop), call.style); }},
    {"rooms", "", "The open rooms", Effect::Reads,
     [](const Call& call) { return reportRooms(inspect(call.loop), call.style); }},
    {"bans", "", "Who is banned", Effect::Reads,
     [](const Call& call) { return reportBans(call.bans.all(), call.style); }},
    {"health", "", "The same as `redoubt-server health`", Effect::Reads, health},
    {"kick", "PLAYER [REASON...]", "Disconnect a player, by id or name", Effect::Changes, kick},
    {"ban", "PLAYER|ADDRESS [REASON...]", "Disconnect and keep out everybody at that address",
     Effect::Changes, ban},
    {"unban", "PLAYER|ADDRESS", "Lift a ban", Effect::Changes, unban},
    {"mute", "PLAYER", "Keep a player out of the chat", Effect::Changes,
     [](const Call& call) { return setMuted(call, true); }},
    {"unmute", "PLAYER", "Let a player chat again", Effect::Changes,
     [](const Call& call) { return setMuted(call, false); }},
    {"say", "TEXT...", "Speak in every room", Effect::Changes, say},
    {"next-level", "[ROOM...]", "End the match in one room, or in all", Effect::Changes, nextLevel},
    {"reload", "", "Read the password, the levels and the bans again", Effect::Changes,
     [](const Call& call) { return call.reloader.reload(); }},
    {"drain", "", "Refuse new players, and exit when the matches are over", Effect::Changes, drain},
});

const AdminCommand& commandFor(const std::vector<std::string>& words) {
    if (words.empty()) throw UsageError{"admin needs a command:\n" + adminHelp()};

    const auto* command = std::ranges::find(adminCommands, words.front(), &AdminCommand::name);
    if (command == adminCommands.end()) {
        std::vector<std::string> names;
        names.reserve(adminCommands.size());
        for (const AdminCommand& known : adminCommands) names.emplace_back(known.name);
        throw UsageError{fmt::format("unknown admin command {}; did you mean \"{}\"?",
                                     inQuotes(words.front()), nearestWord(words.front(), names))};
    }
    if (!command->takes(words.size() - 1)) {
        throw UsageError{fmt::format("usage: redoubt-server admin {} {}", command->name, command->arguments)};
    }
    return *command;
}

} // namespace

std::string adminHelp() {
    std::string help;
    for (const AdminCommand& command : adminCommands) {
        help +=
            fmt::format("  {:<32}{}\n", fmt::format("{} {}", command.name, command.arguments), command.help);
    }
    return help;
}

void checkAdminCommand(const std::vector<std::string>& words) {
    commandFor(words);
}

ControlReply runAdminCommand(const AdminTargets& targets, const ControlRequest& request) try {
    const AdminCommand& command = commandFor(request.words);
    const Call call{targets, std::span{request.words}.subspan(1), request.style};
    if (command.effect == Effect::Changes) {
        targets.log.write(
            {"admin", {{"command", std::string{command.name}}, {"arguments", call.textFrom(0)}}});
    }
    return {command.run(call)};
} catch (const UsageError& error) {
    return {error.what(), exitBadUsage};
} catch (const std::exception& error) {
    return {error.what(), exitFailure};
}

} // namespace redoubt
