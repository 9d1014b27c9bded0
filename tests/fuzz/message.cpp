// Single packets in both directions: what decodes must encode, and come back the same.

#include "protocol/wire/messages.hpp"
#include "protocol/wire/packed_level.hpp"
#include "protocol/wire/tick_packets.hpp"
#include "tests/fuzz/script.hpp"

namespace redoubt {
namespace {

template <class Decode>
void checkMessage(ByteView bytes, Decode decode) {
    const Bytes canonical = encodeMessage(decode(bytes));
    expect(encodeMessage(decode(canonical)) == canonical);
}

template <class Decode>
void checkPacket(ByteView bytes, Decode decode) {
    Bytes canonical;
    Bytes again;
    encodePacket(decode(bytes), canonical);
    encodePacket(decode(canonical), again);
    expect(again == canonical);
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    Script script{data, size};
    try {
        switch (script.below(5)) {
        case 0: checkMessage(script.rest(), decodeClientMessage); break;
        case 1: checkMessage(script.rest(), decodeServerMessage); break;
        case 2: checkPacket(script.rest(), decodeInputPacket); break;
        case 3: checkPacket(script.rest(), decodeSnapshotPacket); break;
        default: unpackLevel(script.rest());
        }
    } catch (const MalformedPacket&) {
        return 0;
    }
    return 0;
}

} // namespace redoubt
