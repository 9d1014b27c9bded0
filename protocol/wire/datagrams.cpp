#include "protocol/wire/datagrams.hpp"

#include "platform/release.hpp"
#include "protocol/wire/bit_archive.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace redoubt {

using namespace field;

namespace {

// Frozen, so they do not follow the limits that later releases may change.
constexpr std::array<std::uint8_t, 4> signature{0xff, 0xff, 'R', 'D'};
constexpr std::size_t requestSize = 400;
constexpr int textCharacters = 32; // Its length takes one byte.
constexpr int largestNumber = 65535;

bool isRequest(const Datagram& datagram) {
    return std::holds_alternative<CookieRequest>(datagram) ||
           std::holds_alternative<SummaryRequest>(datagram);
}

} // namespace

template <class Archive>
void serialize(Archive& archive, Version& version) {
    archive(ranged(version.protocol, 0, largestNumber), text(version.release, textCharacters));
}

template <class Archive>
void serialize(Archive& archive, CookieRequest& request) {
    archive(whole(request.nonce), request.client);
}

template <class Archive>
void serialize(Archive& archive, CookieReply& reply) {
    archive(whole(reply.nonce), whole(reply.cookie));
}

template <class Archive>
void serialize(Archive& archive, VersionRefusal& refusal) {
    archive(whole(refusal.nonce), refusal.client, refusal.server);
}

template <class Archive>
void serialize(Archive& archive, SummaryRequest& request) {
    archive(whole(request.nonce));
}

template <class Archive>
void serialize(Archive& archive, SummaryReply& reply) {
    ServerSummary& server = reply.summary;
    archive(whole(reply.nonce), whole(server.instance), server.version, text(server.name, textCharacters),
            text(server.mode, textCharacters), ranged(server.players, 0, largestNumber),
            ranged(server.maxPlayers, 0, largestNumber), ranged(server.rooms, 0, largestNumber),
            flag(server.locked));
}

Version Version::ours() {
    return {protocolVersion, std::string{redoubt::release()}};
}

Bytes encodeDatagram(const Datagram& datagram) {
    Bytes bytes{signature.begin(), signature.end()};
    Datagram fields = datagram;
    BitOutputArchive archive{bytes};
    archive(oneOf(fields));
    archive.finish();
    if (isRequest(datagram)) bytes.resize(requestSize);
    return bytes;
}

std::optional<Datagram> decodeDatagram(ByteView bytes) {
    if (bytes.size() <= signature.size() || !std::ranges::equal(bytes.first(signature.size()), signature)) {
        return std::nullopt;
    }
    try {
        Datagram datagram;
        BitInputArchive archive{bytes.subspan(signature.size())};
        archive(oneOf(datagram));
        if (isRequest(datagram) && bytes.size() < requestSize) return std::nullopt;
        return datagram;
    } catch (const MalformedPacket&) {
        return std::nullopt;
    }
}

std::string explainMismatch(const Version& client, const Version& server) {
    return fmt::format("The server runs Redoubt {} and you have {}. {}", server.release, client.release,
                       client.protocol < server.protocol ? "Yours is older: update your game."
                                                         : "The server is older: ask its host to update it.");
}

} // namespace redoubt
