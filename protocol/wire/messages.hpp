#pragma once

#include "protocol/bytes.hpp"
#include "protocol/frame.hpp"
#include "protocol/time_histogram.hpp"
#include "protocol/wire/limits.hpp"
#include "shared/match.hpp"

#include <array>
#include <optional>
#include <string>
#include <variant>
#include <vector>

// What travels on the reliable channel, encrypted. Decoding bounds every field and makes every text visible.

namespace redoubt {

using PasswordProof = std::array<std::uint8_t, 32>;
/// Whoever shows it gets the seats back.
using ResumeSecret = std::array<std::uint8_t, 16>;
using RoomId = std::uint32_t;

constexpr int usualSeatsFor(Mode mode) {
    return mode == Mode::Coop ? 4 : 16;
}

/// So that a lone player has somebody to fight.
constexpr int usualFillBotsFor(Mode mode) {
    return mode == Mode::Coop ? 0 : 4;
}

/// What an operator, or the owner of a lobby, chooses for a room.
struct RoomOptions {
    Mode mode{};
    int seats = usualSeatsFor(Mode::Coop); ///< Clamped to what the mode allows.
    int fillBots{};                        ///< Bots join until there are this many tanks.
    Skill botSkill = Skill::Normal;
    Difficulty difficulty = Difficulty::Normal;
    int scoreLimit{};       ///< 0: the mode's usual one.
    int timeLimitSeconds{}; ///< 0: the mode's usual one.
    int firstRound{};       ///< Where the rotation starts, from 0. In co-op, the stage number less one.

    bool operator==(const RoomOptions&) const = default;
};

/// By id from a list; else by name, which opens a private room if there is none; else any room with space.
struct RoomChoice {
    RoomId id{};
    std::string name;

    bool operator==(const RoomChoice&) const = default;
};

// From the client.

struct Login {
    std::vector<std::string> names; ///< One or two players.
    bool spectate{};
    std::optional<PasswordProof> password;
    std::optional<ResumeSecret> resume;
    std::optional<RoomChoice> room; ///< Empty: stay outside, to look at the rooms first.
};
struct ListRooms {};
struct EnterRoom {
    RoomChoice room;
};
struct LeaveRoom {};
struct Say {
    std::string text;
    bool teamOnly{};
};
struct ChooseTeam {
    int player{}; ///< Which of this connection's players.
    Team team{};
};
struct Spectate {
    bool on{};
};
struct Ready {
    bool on{};
};
/// From the owner of a lobby.
struct ConfigureRoom {
    RoomOptions options;
};
/// From the owner of a lobby, who need not wait until all are ready.
struct StartMatch {};
struct Vote {
    int choice{}; ///< In RoomState::ballot.
};
/// Honoured by a game's own server while it has no other player.
struct Pause {
    bool on{};
};
struct AskLoad {};
/// Gives the seats up at once. Without it they are kept for a while.
struct Goodbye {};

using ClientMessage = std::variant<Login, ListRooms, EnterRoom, LeaveRoom, Say, ChooseTeam, Spectate, Ready,
                                   ConfigureRoom, StartMatch, Vote, Pause, AskLoad, Goodbye>;

// From the server.

struct Welcome {
    std::string serverName;
    ResumeSecret resume{};
    bool resumed{};
    int framesPerSnapshot = 1;
};

enum class Cause : std::uint8_t {
    // A client finds these out by itself.
    UnknownName,
    NoReply,
    Version,
    ConnectionLost,
    BrokenServer,
    NoSocket,
    // A server gives these.
    Full,
    RoomFull,
    Password,
    Banned,
    AddressLimit,
    TooFast,
    Draining,
    Kicked,
    Replaced,
    Misbehaved,
    LoginTimeout,
    RoomFault,
    Shutdown,
};
template <>
inline constexpr auto namesOf<Cause> = std::to_array<std::string_view>(
    {"unknown_name", "no_reply", "version", "connection_lost", "broken_server", "no_socket", "full",
     "room_full", "password", "banned", "address_limit", "too_fast", "draining", "kicked", "replaced",
     "misbehaved", "login_timeout", "room_fault", "shutdown"});

/// Why a join failed or a connection ended.
struct Farewell {
    Cause cause{};
    std::string text; ///< For a person: what happened and what to do.
};

enum class RoomStage : std::uint8_t {
    Lobby,  ///< Free play until everybody is ready.
    WarmUp, ///< Free play until there are enough players.
    Playing,
    Results, ///< The match is over and the next level is being voted on.
};
template <>
inline constexpr auto namesOf<RoomStage> =
    std::to_array<std::string_view>({"lobby", "warm-up", "playing", "results"});

struct RoomSummary {
    RoomId id{};
    std::string name;
    Mode mode{};
    RoomStage stage{};
    std::string level;
    int players{};
    int seats{};
    int spectators{};
};

/// The public rooms, those with a free seat first.
struct RoomList {
    std::vector<RoomSummary> rooms;
};

struct SeatState {
    std::string name;
    Occupant occupant{};
    Team team{};
    bool ready{};
};

struct BallotEntry {
    std::string level;
    int votes{};
};

struct RoomState {
    RoomId id{};
    std::string name;
    RoomStage stage{};
    RoomOptions options;
    std::vector<SeatState> seats;
    std::vector<std::string> spectators;
    std::string owner; ///< Who sets up the lobby. Empty in a room that has none.
    /// In a lobby: the levels of the first rounds, for RoomOptions::firstRound.
    std::vector<std::string> levelChoices;
    /// During the results. The first entry wins a tie.
    std::vector<BallotEntry> ballot;
    Frame stageEnds = noFrame; ///< When the results or the lobby will end, if that is known.

    bool keepsItsName{}; ///< It can be asked for by name even after it has closed.

    // About the receiver.
    std::vector<TankId> ownSeats; ///< One for each of its players; empty while it spectates.
    bool waitingForSeat{};
    bool ownsRoom{};
};

struct LeftRoom {};

struct MatchStart {
    Rules rules;
    Bytes packedLevel;
};

/// A whole world, as a delta from the match's start.
struct Keyframe {
    Frame frame{};
    Tick tick{};
    std::uint16_t checksum{};
    Bytes delta;
};

struct ChatLine {
    std::string from; ///< Empty: the server speaks.
    std::string text;
    Team team{};
    bool teamOnly{};
};

struct Paused {
    bool on{};
};

/// How the server is coping, counted from its start. The answer to AskLoad.
struct LoadReport {
    TimeHistogram tickTimes;    ///< Receiving, simulating and sending.
    TimeHistogram tickLateness; ///< From when a tick was due until it began.
    std::uint64_t overruns{};   ///< Ticks that ended after the next was due, or were skipped.
    std::uint64_t lateInputs{}; ///< Ticks on which a tank did something else because its input came too late.
    std::uint64_t socketDrops{};
};

using ServerMessage = std::variant<Welcome, Farewell, RoomList, RoomState, LeftRoom, MatchStart, Keyframe,
                                   ChatLine, Paused, LoadReport>;

Bytes encodeMessage(const ClientMessage& message);
Bytes encodeMessage(const ServerMessage& message);

/// Both throw MalformedPacket.
ClientMessage decodeClientMessage(ByteView bytes);
ServerMessage decodeServerMessage(ByteView bytes);

} // namespace redoubt
