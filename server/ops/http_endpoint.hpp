#pragma once

#include "protocol/net/address.hpp"

#include <future>
#include <memory>

namespace httplib {
class Server;
}

namespace redoubt {

class ServerLoop;

/// Serves /healthz, /metrics and /status. Nothing here changes the server.
class HttpEndpoint {
public:
    /// Throws NetworkError.
    HttpEndpoint(Address address, ServerLoop& loop);
    HttpEndpoint(const HttpEndpoint&) = delete;
    HttpEndpoint& operator=(const HttpEndpoint&) = delete;
    ~HttpEndpoint();

    /// With the port that the system chose, if 0 was asked for.
    Address address() const { return address_; }

private:
    std::unique_ptr<httplib::Server> server_;
    Address address_;
    std::future<bool> listening_;
};

} // namespace redoubt
