// Datagrams from strangers: discovery, the cookie, and the guard in front of ENet.

#include "protocol/net/datagram_guard.hpp"
#include "server/core/server.hpp"
#include "tests/fuzz/script.hpp"
#include "tests/support/memory_network.hpp"

namespace redoubt {

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static MemoryNetwork network;
    static const auto transport = network.open({Address::loopbackHost, defaultPort});
    static Server server{{}, *transport};

    const ByteView bytes{data, size};
    // Whatever a server may not send, a client may not either.
    const Inspection inspection = inspectFromClient(bytes);
    expect(inspection.kind != Inspection::Kind::Traffic || inspectFromServer(bytes).kind == inspection.kind);

    if (const auto datagram = decodeDatagram(bytes)) {
        const Bytes canonical = encodeDatagram(*datagram);
        expect(encodeDatagram(decodeDatagram(canonical).value()) == canonical);
    }

    constexpr std::size_t headers = 28;
    const Address stranger{Address::loopbackHost, 1};
    const auto strangersSocket = network.open(stranger);
    const std::uint64_t before = transport->traffic().bytesSent;
    server.receiveDiscovery({}, stranger, bytes);
    transport->flush({});
    expect(transport->traffic().bytesSent - before <= size + headers && server.empty());
    return 0;
}

} // namespace redoubt
