#include "protocol/wire/tick_packets.hpp"

#include "protocol/wire/bit_archive.hpp"

namespace redoubt {

using namespace field;

template <class Archive>
void serialize(Archive& archive, ShortFrame& frame) {
    archive(ranged(frame.bits, 0, ShortFrame::span - 1));
}

template <class Archive>
void serialize(Archive& archive, Input& input) {
    archive(ranged(input.steering, 0, static_cast<int>(Steering::Left)), flag(input.fire));
}

template <class Archive>
void serialize(Archive& archive, InputPacket& packet) {
    archive(maybe(packet.acknowledged), packet.newest, ranged(packet.count, 0, maxRepeatedInputs));
    Inputs previous{};
    for (int index = 0; index < packet.count; ++index) {
        Inputs& inputs = packet.inputs[index];
        if (codeFlag(archive, inputs != previous)) {
            archive(each(inputs, itself));
        } else {
            inputs = previous;
        }
        previous = inputs;
    }
}

template <class Archive>
void serialize(Archive& archive, InputReceipt& receipt) {
    constexpr int furthest = InputReceipt::furthest;
    archive(near(receipt.slack, 1, 0, -furthest, furthest));
    archive(near(receipt.lead, receipt.slack - 1, 1, -furthest, furthest));
}

template <class Archive>
void serialize(Archive& archive, SnapshotPacket& packet) {
    archive(packet.frame, near(packet.baselineAge, 2, 1, 1, maxBaselineAge), whole(packet.checksum),
            maybe(packet.receipt));
}

namespace {

template <class Packet>
void encodeFields(Packet packet, Bytes& bytes) {
    bytes.clear();
    BitOutputArchive archive{bytes};
    archive(packet);
    archive.finish();
}

} // namespace

void encodePacket(const InputPacket& packet, Bytes& bytes) {
    encodeFields(packet, bytes);
}

void encodePacket(const SnapshotPacket& packet, Bytes& bytes) {
    encodeFields(packet, bytes);
    bytes.insert(bytes.end(), packet.delta.begin(), packet.delta.end());
}

InputPacket decodeInputPacket(ByteView bytes) {
    InputPacket packet;
    BitInputArchive archive{bytes};
    archive(packet);
    archive.finish();
    return packet;
}

SnapshotPacket decodeSnapshotPacket(ByteView bytes) {
    SnapshotPacket packet;
    BitInputArchive archive{bytes};
    archive(packet);
    packet.delta = archive.rest();
    return packet;
}

} // namespace redoubt
