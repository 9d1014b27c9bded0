#include "server/ops/reports.hpp"

#include "protocol/net/discovery.hpp"
#include "server/ops/json.hpp"
#include "shared/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace redoubt {
namespace {

using Row = std::vector<std::string>;

std::string cellOf(const JsonValue& value) {
    if (value.is_boolean()) return value ? "yes" : "no";
    if (!value.is_string()) return toText(value);
    const std::string text = visibleText(value.get<std::string>(), maxNotice);
    return text.empty() ? "-" : text;
}

std::string aligned(const std::vector<Row>& rows) {
    std::vector<std::size_t> widths(rows.front().size());
    for (const Row& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], row[column].size());
        }
    }
    std::string text;
    for (const Row& row : rows) {
        for (std::size_t column = 0; column + 1 < row.size(); ++column) {
            text += fmt::format("{:<{}}  ", row[column], widths[column]);
        }
        text += row.back() + '\n';
    }
    return text;
}

std::string renderFields(const JsonValue& object, ReportStyle style) {
    if (style == ReportStyle::Json) return toText(object, 2) + '\n';
    std::vector<Row> rows;
    for (const auto& field : object.items()) rows.push_back({field.key(), cellOf(field.value())});
    return aligned(rows);
}

std::string renderTable(const JsonValue& objects, std::string_view ifEmpty, ReportStyle style) {
    if (style == ReportStyle::Json) return toText(objects, 2) + '\n';
    if (objects.empty()) return fmt::format("{}\n", ifEmpty);

    std::vector<Row> rows(1);
    for (const auto& field : objects.front().items()) rows.front().push_back(field.key());
    for (const JsonValue& object : objects)
        std::ranges::transform(object, std::back_inserter(rows.emplace_back()), cellOf);
    return aligned(rows);
}

double roundedMilliseconds(Duration duration) {
    return std::round(toMilliseconds(duration) * 1000) / 1000;
}

JsonValue fieldsOf(const ServerSummary& summary) {
    return {{"name", summary.name},       {"release", summary.version.release}, {"mode", summary.mode},
            {"players", summary.players}, {"max_players", summary.maxPlayers},  {"rooms", summary.rooms},
            {"password", summary.locked}};
}

JsonValue fieldsOf(const RoomStatus& status) {
    const RoomSummary& room = status.summary;
    return {{"id", room.id},
            {"name", room.name},
            {"mode", nameOf(room.mode)},
            {"stage", nameOf(room.stage)},
            {"level", room.level},
            {"players", room.players},
            {"bots", status.bots},
            {"seats", room.seats},
            {"spectators", room.spectators}};
}

JsonValue fieldsOf(const FoundServer& server) {
    JsonValue fields{{"address", toString(server.address)}};
    fields.update(fieldsOf(server.summary));
    fields["compatible"] = server.summary.version.compatible();
    fields["ping_ms"] = roundedMilliseconds(server.ping);
    return fields;
}

std::string_view activityOf(const PlayerStatus& player) {
    if (player.away) return "away";
    if (player.roomId == 0) return "browsing";
    return player.seated ? "playing" : "spectating";
}

} // namespace

std::string joinedNames(const PlayerStatus& player) {
    std::string joined;
    for (const std::string& name : player.names) joined += (joined.empty() ? "" : " & ") + name;
    return joined;
}

std::string reportStatus(const ServerState& state, ReportStyle style) {
    const LoadReport& load = state.counters.load;
    JsonValue fields = fieldsOf(state.summary);
    fields.update({{"address", toString(state.address)},
                   {"draining", state.draining},
                   {"joins", state.counters.joins},
                   {"matches", state.counters.matches},
                   {"ticks", load.tickTimes.count()},
                   {"tick_p99_ms", roundedMilliseconds(load.tickTimes.quantile(0.99))},
                   {"overruns", load.overruns}});
    return renderFields(fields, style);
}

std::string reportPlayers(const ServerState& state, ReportStyle style) {
    JsonValue players = JsonValue::array();
    for (const PlayerStatus& player : state.players) {
        players.push_back({{"id", player.id},
                           {"name", joinedNames(player)},
                           {"address", toString(player.address)},
                           {"room_id", player.roomId},
                           {"room", player.room},
                           {"state", activityOf(player)},
                           {"score", player.score},
                           {"muted", player.muted}});
    }
    return renderTable(players, "No players.", style);
}

std::string reportRooms(const ServerState& state, ReportStyle style) {
    JsonValue rooms = JsonValue::array();
    for (const RoomStatus& room : state.rooms) rooms.emplace_back(fieldsOf(room))["private"] = room.isPrivate;
    return renderTable(rooms, "No rooms.", style);
}

std::string reportBans(const Bans& bans, ReportStyle style) {
    JsonValue entries = JsonValue::array();
    for (const auto& [host, ban] : bans) {
        entries.push_back({{"address", hostToString(host)},
                           {"since", ban.since},
                           {"player", ban.player},
                           {"reason", ban.reason}});
    }
    return renderTable(entries, "No bans.", style);
}

std::string reportServer(const FoundServer& server, ReportStyle style) {
    return renderFields(fieldsOf(server), style);
}

std::string reportServers(std::span<const FoundServer> servers, ReportStyle style) {
    JsonValue entries = JsonValue::array();
    std::vector<Row> rows;
    for (const FoundServer& server : servers) {
        const ServerSummary& summary = server.summary;
        entries.push_back(fieldsOf(server));
        rows.push_back({toString(server.address), cellOf(summary.mode),
                        fmt::format("{}/{}", summary.players, summary.maxPlayers),
                        summary.locked ? "password" : "open", cellOf(summary.version.release),
                        cellOf(summary.name)});
    }
    if (style == ReportStyle::Json) return toText(entries, 2) + '\n';
    return rows.empty() ? "" : aligned(rows);
}

std::string reportPublicStatus(const ServerState& state) {
    std::map<RoomId, std::vector<std::string>> namesIn;
    for (const PlayerStatus& player : state.players) {
        std::ranges::copy(player.names, std::back_inserter(namesIn[player.roomId]));
    }
    JsonValue rooms = JsonValue::array();
    for (const RoomStatus& room : state.rooms) {
        if (!room.isPrivate) rooms.emplace_back(fieldsOf(room))["names"] = namesIn[room.summary.id];
    }
    JsonValue fields = fieldsOf(state.summary);
    fields["draining"] = state.draining;
    fields["public_rooms"] = std::move(rooms);
    return toText(fields) + '\n';
}

} // namespace redoubt
