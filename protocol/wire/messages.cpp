#include "protocol/wire/messages.hpp"

#include "protocol/wire/bit_archive.hpp"

namespace redoubt {

using namespace field;

namespace {

constexpr Frame lastFrame = Frame{1} << 48;
constexpr std::size_t maxPayload = maxServerPacket - 256;

auto frameNumber(Frame& frame) {
    return Coded{[&frame]<class Archive>(Archive& archive) {
        auto raw = static_cast<std::uint64_t>(frame - noFrame);
        archive(whole(raw));
        Archive::require(raw <= lastFrame, "a frame is out of its range");
        if constexpr (Archive::reads) frame = static_cast<Frame>(raw) + noFrame;
    }};
}

constexpr auto eachByte = [](auto& bytes) { return each(bytes); };
constexpr auto seatNumber = [](TankId& seat) { return ranged(seat, 0, maxSeats - 1); };

template <class Message>
Bytes encoded(const Message& message) {
    Bytes bytes;
    BitOutputArchive archive{bytes};
    // As in cereal itself: one serialize() serves both directions, and changes nothing while it writes.
    archive(oneOf(const_cast<Message&>(message)));
    archive.finish();
    return bytes;
}

template <class Message>
Message decoded(ByteView bytes) {
    Message message;
    BitInputArchive archive{bytes};
    archive(oneOf(message));
    archive.finish();
    return message;
}

} // namespace

template <class Archive>
void serialize(Archive& archive, RoomOptions& options) {
    archive(choice(options.mode), ranged(options.seats, 1, maxSeats), ranged(options.fillBots, 0, maxSeats),
            choice(options.botSkill), choice(options.difficulty),
            ranged(options.scoreLimit, 0, maxScoreLimit),
            ranged(options.timeLimitSeconds, 0, maxTimeLimitSeconds),
            ranged(options.firstRound, 0, maxStage - 1));
}

template <class Archive>
void serialize(Archive& archive, Rules& rules) {
    archive(choice(rules.mode), choice(rules.difficulty));
    archive(ranged(rules.seats, minSeatsFor(rules.mode), maxSeatsFor(rules.mode)),
            ranged(rules.stage, 1, maxStage), ranged(rules.scoreLimit, 0, maxScoreLimit),
            ranged(rules.timeLimit, 0, longestMatch), flag(rules.warmUp), whole(rules.seed));
}

template <class Archive>
void serialize(Archive& archive, RoomChoice& room) {
    archive(whole(room.id), text(room.name, maxRoomName));
}

template <class Archive>
void serialize(Archive& archive, Login& login) {
    archive(list(login.names, 1, maxPlayersPerConnection, textOfAtMost(maxPlayerName)), flag(login.spectate),
            maybe(login.password, eachByte), maybe(login.resume, eachByte), maybe(login.room));
}

template <class Archive>
void serialize(Archive& archive, EnterRoom& enter) {
    archive(enter.room);
}

template <class Archive>
void serialize(Archive& archive, Say& say) {
    archive(text(say.text, maxChat), flag(say.teamOnly));
}

template <class Archive>
void serialize(Archive& archive, ChooseTeam& choose) {
    archive(ranged(choose.player, 0, maxPlayersPerConnection - 1), choice(choose.team));
}

/// Spectate, Ready, Pause and Paused.
template <class Archive, class Switch>
    requires(sizeof(Switch) == sizeof(Switch::on))
void serialize(Archive& archive, Switch& message) {
    archive(flag(message.on));
}

template <class Archive>
void serialize(Archive& archive, ConfigureRoom& configure) {
    archive(configure.options);
}

template <class Archive>
void serialize(Archive& archive, Vote& vote) {
    archive(ranged(vote.choice, 0, ballotSize - 1));
}

template <class Archive>
void serialize(Archive& archive, Welcome& welcome) {
    archive(text(welcome.serverName, maxServerName), each(welcome.resume), flag(welcome.resumed),
            ranged(welcome.framesPerSnapshot, 1, ticksPerSecond));
}

template <class Archive>
void serialize(Archive& archive, Farewell& farewell) {
    archive(choice(farewell.cause), text(farewell.text, maxNotice));
}

template <class Archive>
void serialize(Archive& archive, RoomSummary& room) {
    archive(whole(room.id), text(room.name, maxRoomName), choice(room.mode), choice(room.stage),
            text(room.level, maxLevelTitle), ranged(room.players, 0, maxSeats),
            ranged(room.seats, 1, maxSeats), ranged(room.spectators, 0, maxConnectionsPerRoom));
}

template <class Archive>
void serialize(Archive& archive, RoomList& rooms) {
    archive(list(rooms.rooms, 0, maxListedRooms));
}

template <class Archive>
void serialize(Archive& archive, SeatState& seat) {
    archive(text(seat.name, maxPlayerName), ranged(seat.occupant, 0, static_cast<int>(Occupant::Away)),
            choice(seat.team), flag(seat.ready));
}

template <class Archive>
void serialize(Archive& archive, BallotEntry& entry) {
    archive(text(entry.level, maxLevelTitle), ranged(entry.votes, 0, maxConnectionsPerRoom));
}

template <class Archive>
void serialize(Archive& archive, RoomState& room) {
    archive(whole(room.id), text(room.name, maxRoomName), choice(room.stage), room.options,
            list(room.seats, 1, maxSeats),
            list(room.spectators, 0, maxConnectionsPerRoom, textOfAtMost(maxPlayerName)),
            text(room.owner, maxPlayerName),
            list(room.levelChoices, 0, maxLevelChoices, textOfAtMost(maxLevelTitle)),
            list(room.ballot, 0, ballotSize), frameNumber(room.stageEnds), flag(room.keepsItsName),
            list(room.ownSeats, 0, maxPlayersPerConnection, seatNumber), flag(room.waitingForSeat),
            flag(room.ownsRoom));
    for (const TankId seat : room.ownSeats) Archive::require(seat < room.seats.size(), "no such seat");
}

template <class Archive>
void serialize(Archive& archive, MatchStart& start) {
    archive(start.rules, list(start.packedLevel, 0, maxPayload, wholeItem));
}

template <class Archive>
void serialize(Archive& archive, Keyframe& keyframe) {
    archive(frameNumber(keyframe.frame), ranged(keyframe.tick, 0, longestMatch), whole(keyframe.checksum),
            list(keyframe.delta, 0, maxPayload, wholeItem));
    Archive::require(keyframe.frame != noFrame, "a keyframe has no frame");
}

template <class Archive>
void serialize(Archive& archive, ChatLine& line) {
    archive(text(line.from, maxPlayerName), text(line.text, maxNotice), choice(line.team),
            flag(line.teamOnly));
}

template <class Archive>
void serialize(Archive& archive, TimeHistogram& histogram) {
    archive(each(histogram.buckets), whole(histogram.totalNanoseconds));
}

template <class Archive>
void serialize(Archive& archive, LoadReport& load) {
    archive(load.tickTimes, load.tickLateness, whole(load.overruns), whole(load.lateInputs),
            whole(load.socketDrops));
}

Bytes encodeMessage(const ClientMessage& message) {
    return encoded(message);
}

Bytes encodeMessage(const ServerMessage& message) {
    return encoded(message);
}

ClientMessage decodeClientMessage(ByteView bytes) {
    return decoded<ClientMessage>(bytes);
}

ServerMessage decodeServerMessage(ByteView bytes) {
    return decoded<ServerMessage>(bytes);
}

} // namespace redoubt
