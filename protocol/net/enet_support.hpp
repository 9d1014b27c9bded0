#pragma once

#include "protocol/net/address.hpp"

#include <enet/enet.h>

// For the .cpp files of this folder only: nothing else sees ENet.

namespace redoubt {

inline ENetAddress toEnet(Address address) {
    return {ENET_HOST_TO_NET_32(address.host), address.port};
}

inline Address fromEnet(ENetAddress address) {
    return {ENET_NET_TO_HOST_32(address.host), address.port};
}

} // namespace redoubt
