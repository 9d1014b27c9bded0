#include "platform/network.hpp"

#include <ifaddrs.h>
#include <linux/sock_diag.h>
#include <net/if.h>
#include <netinet/in.h>
#include <sys/socket.h>

#include <array>
#include <memory>

namespace redoubt {
namespace {

std::uint32_t hostOf(const sockaddr* address) {
    return address == nullptr ? 0 : ntohl(reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr);
}

} // namespace

std::vector<NetworkInterface> networkInterfaces() {
    ifaddrs* first{};
    if (getifaddrs(&first) != 0) return {};
    const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> owner{first, freeifaddrs};

    std::vector<NetworkInterface> interfaces;
    for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
        if (entry->ifa_addr == nullptr || entry->ifa_addr->sa_family != AF_INET) continue;
        if ((entry->ifa_flags & IFF_UP) == 0) continue;
        const std::uint32_t address = hostOf(entry->ifa_addr);
        // From the mask, because the broadcast address is often left unset.
        const std::uint32_t broadcast =
            (entry->ifa_flags & IFF_POINTOPOINT) != 0 && hostOf(entry->ifa_dstaddr) != address
                ? hostOf(entry->ifa_dstaddr)
                : address | ~hostOf(entry->ifa_netmask);
        interfaces.push_back({entry->ifa_name, address, broadcast, (entry->ifa_flags & IFF_LOOPBACK) != 0});
    }
    return interfaces;
}

ReceiveBuffer receiveBufferOf(int socket) {
    std::array<std::uint32_t, SK_MEMINFO_VARS> memory{};
    socklen_t size = sizeof memory;
    getsockopt(socket, SOL_SOCKET, SO_MEMINFO, memory.data(), &size);
    return {memory[SK_MEMINFO_RCVBUF], memory[SK_MEMINFO_DROPS]};
}

} // namespace redoubt
