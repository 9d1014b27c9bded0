#include "protocol/net/datagram_guard.hpp"

#include "protocol/wire/limits.hpp"

#include <enet/enet.h>

#include <algorithm>
#include <cstring>
#include <optional>

namespace redoubt {
namespace {

using Kind = Inspection::Kind;

constexpr std::uint32_t maxFragments = 256;
/// A seal and a byte. ENet limits waiting packets by their bytes, so tiny ones could pile up by the thousand.
constexpr std::size_t smallestReliable = 17;

/// Takes a command, without its payload, off the front.
std::optional<ENetProtocol> takeCommand(ByteView& rest) {
    const int number = rest.front() & ENET_PROTOCOL_COMMAND_MASK;
    if (number == ENET_PROTOCOL_COMMAND_NONE || number >= ENET_PROTOCOL_COMMAND_COUNT) return std::nullopt;
    const std::size_t size = enet_protocol_command_size(number);
    if (rest.size() < size) return std::nullopt;
    ENetProtocol command{};
    std::memcpy(&command, rest.data(), size);
    rest = rest.subspan(size);
    return command;
}

int numberOf(const ENetProtocol& command) {
    return command.header.command & ENET_PROTOCOL_COMMAND_MASK;
}

/// The length of what follows the command. Empty if the command is not allowed.
std::optional<std::size_t> payloadOf(const ENetProtocol& command, bool fromServer) {
    const auto bounded = [fromServer](std::size_t length,
                                      std::size_t least = 1) -> std::optional<std::size_t> {
        if (length < least || (!fromServer && length > maxClientPacket)) return std::nullopt;
        return length;
    };
    switch (numberOf(command)) {
    case ENET_PROTOCOL_COMMAND_SEND_RELIABLE:
        return bounded(ENET_NET_TO_HOST_16(command.sendReliable.dataLength), smallestReliable);
    case ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED:
        return bounded(ENET_NET_TO_HOST_16(command.sendUnsequenced.dataLength));
    case ENET_PROTOCOL_COMMAND_SEND_FRAGMENT:
    case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT: {
        const std::uint32_t count = ENET_NET_TO_HOST_32(command.sendFragment.fragmentCount);
        const std::uint32_t total = ENET_NET_TO_HOST_32(command.sendFragment.totalLength);
        if (!fromServer || count == 0 || count > maxFragments || total < count) return std::nullopt;
        return bounded(ENET_NET_TO_HOST_16(command.sendFragment.dataLength));
    }
    case ENET_PROTOCOL_COMMAND_CONNECT:
    case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE: return std::nullopt;
    default: return 0;
    }
}

bool allowed(ByteView commands, bool fromServer) {
    for (int count = 0; !commands.empty(); ++count) {
        const auto command = takeCommand(commands);
        const auto payload = command ? payloadOf(*command, fromServer) : std::nullopt;
        if (!payload || *payload > commands.size() || count == ENET_PROTOCOL_MAXIMUM_PACKET_COMMANDS)
            return false;
        commands = commands.subspan(*payload);
    }
    return true;
}

Inspection inspect(ByteView datagram, bool fromServer) {
    if (datagram.size() < 2) return {};
    const unsigned header = datagram[0] << 8U | datagram[1];
    // No ENet datagram of ours starts so, because we never turn its compression on.
    if (header == 0xffff) return {Kind::Ours};

    const std::size_t headerSize = (header & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME) != 0 ? 4 : 2;
    if ((header & ENET_PROTOCOL_HEADER_FLAG_COMPRESSED) != 0 || datagram.size() <= headerSize) return {};
    ByteView commands = datagram.subspan(headerSize);

    const auto peer = static_cast<std::uint16_t>(header & ENET_PROTOCOL_MAXIMUM_PEER_ID);
    if (peer != ENET_PROTOCOL_MAXIMUM_PEER_ID) {
        return {allowed(commands, fromServer) ? Kind::Traffic : Kind::Forbidden, peer};
    }
    const auto command = takeCommand(commands);
    if (fromServer || !command || numberOf(*command) != ENET_PROTOCOL_COMMAND_CONNECT || !commands.empty())
        return {};
    return {Kind::Connect, peer, ENET_NET_TO_HOST_32(command->connect.data)};
}

} // namespace

Inspection inspectFromClient(ByteView datagram) {
    return inspect(datagram, false);
}

Inspection inspectFromServer(ByteView datagram) {
    return inspect(datagram, true);
}

} // namespace redoubt
