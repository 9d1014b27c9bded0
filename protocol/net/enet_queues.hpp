#pragma once

#include <enet/enet.h>

#include <algorithm>
#include <span>

// What ENet holds for a peer, which it has no calls for. For enet_transport.cpp only.

namespace redoubt {

/// Commands that are not yet sent, or not yet acknowledged.
inline std::size_t backlogOf(ENetPeer& peer) {
    std::size_t commands =
        enet_list_size(&peer.outgoingCommands) + enet_list_size(&peer.sentReliableCommands);
#if ENET_VERSION >= ENET_VERSION_CREATE(1, 3, 18)
    commands += enet_list_size(&peer.outgoingSendReliableCommands);
#endif
    return commands;
}

/// ENet doubles its wait with each retransmission, so on a link that loses much but works, a few losses in a
/// row would add up to a timeout. This keeps it trying about once a second.
inline void limitBackOff(ENetPeer& peer) {
    const enet_uint32 longest = std::max<enet_uint32>(1000, 2 * peer.roundTripTime);
    ENetList* sent = &peer.sentReliableCommands;
    for (ENetListIterator node = enet_list_begin(sent); node != enet_list_end(sent);
         node = enet_list_next(node)) {
        enet_uint32& wait = reinterpret_cast<ENetOutgoingCommand*>(node)->roundTripTimeout;
        if (wait <= longest) continue;
        wait = longest;
        peer.nextTimeout = peer.host->serviceTime;
    }
}

/// ENet goes on counting the bytes of fragmented packets that it gave up on, until it refuses all others.
/// This puts its count right. Call it when no event is waiting.
inline void recountWaitingBytes(ENetPeer& peer) {
    peer.totalWaitingData = 0;
    for (ENetChannel& channel : std::span{peer.channels, peer.channelCount}) {
        for (ENetList* list : {&channel.incomingReliableCommands, &channel.incomingUnreliableCommands}) {
            for (ENetListIterator node = enet_list_begin(list); node != enet_list_end(list);
                 node = enet_list_next(node)) {
                peer.totalWaitingData += reinterpret_cast<ENetIncomingCommand*>(node)->packet->dataLength;
            }
        }
    }
}

} // namespace redoubt
