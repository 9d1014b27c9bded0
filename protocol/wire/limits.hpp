#pragma once

#include <cstddef>

namespace redoubt {

/// Raised by any change to a message, to the snapshot codec or to the rules. Both sides must have the same.
inline constexpr int protocolVersion = 1;

// In characters, which take up to four bytes each.
inline constexpr int maxPlayerName = 16;
inline constexpr int maxRoomName = 24;
inline constexpr int maxServerName = 32;
inline constexpr int maxLevelTitle = 64;
inline constexpr int maxChat = 160;
inline constexpr int maxNotice = 240;

inline constexpr int maxPlayersPerConnection = 2;
inline constexpr int maxConnectionsPerRoom = 128;
inline constexpr int maxListedRooms = 100;
inline constexpr int maxLevelChoices = 200;
inline constexpr int maxTimeLimitSeconds = 4 * 60 * 60;
inline constexpr int ballotSize = 3;
inline constexpr int lowestSnapshotRate = 5; ///< Clients take longer gaps for a stall.

inline constexpr std::size_t maxClientPacket = 1000; ///< Fits one datagram.
inline constexpr std::size_t maxServerPacket = std::size_t{128} * 1024;

} // namespace redoubt
