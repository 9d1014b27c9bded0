#pragma once

#include "server/ops/bans.hpp"
#include "server/ops/inspection.hpp"

#include <span>

// What the commands print: aligned text for a person, or the same fields as JSON.

namespace redoubt {

struct FoundServer;

enum class ReportStyle : std::uint8_t { Text, Json };

std::string reportStatus(const ServerState& state, ReportStyle style);
std::string reportPlayers(const ServerState& state, ReportStyle style);
std::string reportRooms(const ServerState& state, ReportStyle style);
std::string reportBans(const Bans& bans, ReportStyle style);
std::string reportServer(const FoundServer& server, ReportStyle style);
/// As text, a line each that starts with the address, and no heading.
std::string reportServers(std::span<const FoundServer> servers, ReportStyle style);

/// JSON that anybody may see: no addresses, and nothing of private rooms but their number.
std::string reportPublicStatus(const ServerState& state);

/// Both, if two play at one machine.
std::string joinedNames(const PlayerStatus& player);

} // namespace redoubt
