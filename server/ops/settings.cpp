#include "server/ops/settings.hpp"

#include "levels/catalog.hpp"
#include "platform/files.hpp"
#include "server/ops/setting_values.hpp"
#include "server/ops/spelling.hpp"
#include "shared/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <limits>

namespace redoubt {
namespace {

constexpr int maxPort = 65535;
constexpr int kibibyte = 1024;
constexpr int secondsPerDay = 24 * 60 * 60;

Setting::Access modeAccess(RoomOptions& options) {
    return followedBy(choiceAccess(options.mode), [&options] {
        options.seats = usualSeatsFor(options.mode);
        options.fillBots = usualFillBotsFor(options.mode);
    });
}

Setting::Access roomSizeAccess(RoomOptions& options) {
    return followedBy(numberAccess(options.seats, 1, maxSeats), [&options] {
        const Mode mode = options.mode;
        if (options.seats < minSeatsFor(mode) || options.seats > maxSeatsFor(mode)) {
            throw std::invalid_argument{fmt::format("mode {} takes {} to {} seats, not {}", nameOf(mode),
                                                    minSeatsFor(mode), maxSeatsFor(mode), options.seats)};
        }
        options.fillBots = std::min(options.fillBots, options.seats);
    });
}

Setting::Access fillBotsAccess(RoomOptions& options) {
    return followedBy(numberAccess(options.fillBots, 0, maxSeats), [&options] {
        if (options.fillBots > options.seats) {
            throw std::invalid_argument{fmt::format("{} tanks do not fit in {} seats; raise room-size",
                                                    options.fillBots, options.seats)};
        }
    });
}

Setting::Access levelAccess(RoomPlan& room) {
    const auto read = [&room](const SettingValue& value) {
        // A built-in name wins over a file beside the config file, as it does on the command line.
        const std::filesystem::path path = value.folder / value.text;
        std::error_code unreadable;
        const bool isPath = !builtInLevel(value.text) &&
                            (value.text.find('/') != std::string::npos || exists(path, unreadable));
        std::ranges::move(findLevels(isPath ? path.string() : value.text, room.options.mode),
                          std::back_inserter(room.rotation));
    };
    const auto show = [&room] {
        std::string names;
        for (const Level& level : room.rotation) names += (names.empty() ? "" : ", ") + level.name;
        return names;
    };
    return {ValueType::List, read, show};
}

Setting::Access firstRoundAccess(int& fromZero) {
    return {ValueType::Number,
            [&fromZero](const SettingValue& value) { fromZero = parseNumber(value.text, 1, maxStage) - 1; },
            [&fromZero] { return std::to_string(fromZero + 1); }};
}

Setting::Access hostAccess(std::uint32_t& host) {
    return {ValueType::Text, [&host](const SettingValue& value) { host = parseOwnHost(value.text); },
            [&host] { return hostToString(host); }};
}

Setting::Access httpAccess(std::optional<Address>& address) {
    const auto read = [&address](const SettingValue& value) {
        if (value.text.empty()) return;
        const std::size_t colon = value.text.rfind(':');
        if (colon == std::string::npos || colon == 0) {
            throw std::invalid_argument{inQuotes(value.text) + " is not ADDR:PORT, such as 127.0.0.1:7351"};
        }
        address = {parseOwnHost(value.text.substr(0, colon)),
                   static_cast<std::uint16_t>(parseNumber(value.text.substr(colon + 1), 0, maxPort))};
    };
    return {ValueType::Text, read, [&address] { return address ? toString(*address) : ""; }};
}

Setting::Access snapshotRateAccess(int& rate) {
    return followedBy(numberAccess(rate, lowestSnapshotRate, ticksPerSecond), [&rate] {
        if (ticksPerSecond % rate != 0) {
            throw std::invalid_argument{fmt::format("{} does not divide 60; try 60, 30, 20 or 15", rate)};
        }
    });
}

Setting::Access seedAccess(std::optional<std::uint64_t>& seed) {
    return {ValueType::Number,
            [&seed](const SettingValue& value) {
                seed = parseNumber(value.text, 0, std::numeric_limits<std::int64_t>::max());
            },
            [&seed] { return seed ? std::to_string(*seed) : ""; }};
}

Setting::Access bufferAccess(int& bytes) {
    return {ValueType::Number,
            [&bytes](const SettingValue& value) { bytes = parseNumber(value.text, 64, 262144) * kibibyte; },
            [&bytes] { return std::to_string(bytes / kibibyte); }};
}

Setting::Access passwordAccess(std::string& password) {
    return {ValueType::Secret, [&password](const SettingValue& value) { password = value.text; },
            [&password] { return password; }};
}

std::string firstLineOf(const std::filesystem::path& file) {
    constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";
    const std::string text = readFile(file, 4096);
    const std::size_t start = text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
    return text.substr(start, text.find_first_of("\r\n") - start);
}

Setting::Access passwordFileAccess(Settings& settings) {
    return followedBy(pathAccess(settings.passwordFile), [&settings] {
        if (settings.passwordFile.empty()) return;
        settings.server.password = firstLineOf(settings.passwordFile);
        if (settings.server.password.empty()) {
            throw std::invalid_argument{"the first line of " + settings.passwordFile.string() + " is empty"};
        }
    });
}

Setting::Access fontAccess(Settings& settings) {
    return followedBy(pathAccess(settings.fontFile), [&settings] {
        if (!settings.fontFile.empty()) settings.server.font = StageFont{settings.fontFile};
    });
}

void addRoomSettings(std::vector<Setting>& settings, RoomPlan& room) {
    RoomOptions& options = room.options;
    settings.insert(
        settings.end(),
        {{"mode", "MODE", eitherOf(namesOf<Mode>), modeAccess(options)},
         {"level", "NAME|FILE|DIR", "Levels to play in turn; without any, those that suit mode and size",
          levelAccess(room)},
         {"room-size", "SEATS", "1 to 8 in coop; otherwise 2 to 64, and 16 if not set",
          roomSizeAccess(options)},
         {"fill-bots", "TANKS", "Bots join until a room has this many tanks; 4 in versus modes if not set",
          fillBotsAccess(options)},
         {"bot-skill", "SKILL", "Of those bots: easy, normal or hard", choiceAccess(options.botSkill)},
         {"difficulty", "LEVEL", "Of the enemies in coop: easy, normal or hard",
          choiceAccess(options.difficulty)},
         {"score-limit", "POINTS", "The score that wins a match; 0 for the mode's usual one",
          numberAccess(options.scoreLimit, 0, maxScoreLimit)},
         {"time-limit", "SECONDS", "The length of a match; 0 for the mode's usual one",
          numberAccess(options.timeLimitSeconds, 0, maxTimeLimitSeconds)},
         {"first-round", "NUMBER", "Where the rotation starts; in coop, the stage",
          firstRoundAccess(options.firstRound)},
         {"lobby", "", "A room's first player sets it up, and it waits until all are ready",
          switchAccess(room.lobby)}});
}

} // namespace

std::string Setting::variable() const {
    std::string name = "REDOUBT_";
    for (const unsigned char letter : key)
        name += letter == '-' ? '_' : static_cast<char>(std::toupper(letter));
    return name;
}

std::vector<Setting> settingsOf(Settings& settings) {
    ServerConfig& server = settings.server;
    ListenOptions& listen = settings.listen;
    std::vector<Setting> all{
        {"name", "TEXT", "What server lists show", nameAccess(server.name, maxServerName)},
        {"port", "PORT", "The UDP port; 0 for any free one", numberAccess(listen.address.port, 0, maxPort)},
        {"bind", "ADDR", "The IPv4 address to listen on", hostAccess(listen.address.host)},
        {"no-lan", "", "Do not answer LAN discovery", switchAccess(listen.lan, false)},
        {"password-file", "FILE", "Take the password from this file's first line",
         passwordFileAccess(settings)},
        {"password", "TEXT", "What players must know to join", passwordAccess(server.password)},
        {"max-players", "COUNT", "Connections in all, with spectators",
         numberAccess(server.maxPlayers, 1, maxConnections)},
        {"max-per-address", "COUNT", "Connections from one address; loopback is exempt",
         numberAccess(server.maxPerAddress, 1, maxConnections)},
        {"idle-time", "SECONDS", "Without input, after which a player spectates; 0 for never",
         numberAccess(server.idleSeconds, 0, secondsPerDay)},
        {"snapshot-rate", "HZ", "Snapshots a second; a divisor of 60",
         snapshotRateAccess(server.snapshotRate)},
        {"socket-buffer", "KIB", "The socket buffer to ask the system for",
         bufferAccess(listen.socketBufferBytes)},
        {"seed", "NUMBER", "Decides generated levels and chance; random if not set",
         seedAccess(settings.seed)},
        {"font", "HZK16", "A bitmap font for the characters of endless stages", fontAccess(settings)},
        {"data-dir", "DIR", "Where bans are kept", pathAccess(settings.dataFolder)},
        {"record", "DIR", "Save a replay of every match here", pathAccess(settings.recordFolder)},
        {"record-limit", "MIB", "The oldest replays are deleted to stay within this",
         numberAccess(settings.recordLimitMiB, 1, 1 << 24)},
        {"http", "ADDR:PORT", "Serve /healthz, /metrics and /status here", httpAccess(settings.http)},
        {"log-format", "FORMAT", "plain or json", choiceAccess(settings.logFormat)},
        {"stop-grace", "SECONDS", "How long running matches may go on after SIGTERM or SIGINT",
         numberAccess(settings.stopGraceSeconds, 0, secondsPerDay)},
        {"exit-when-empty", "SECONDS", "Exit this long after the last player has left; 0 for never",
         numberAccess(settings.exitWhenEmptySeconds, 0, secondsPerDay)}};
    addRoomSettings(all, server.automatic);
    return all;
}

std::vector<Setting> settingsOfNamedRoom(RoomPlan& room) {
    std::vector<Setting> all{
        {"name", "TEXT", "What the room list shows", nameAccess(room.name, maxRoomName)}};
    addRoomSettings(all, room);
    return all;
}

} // namespace redoubt
