#include "server/ops/http_endpoint.hpp"

#include "server/ops/metrics.hpp"
#include "server/ops/reports.hpp"

#include <fmt/core.h>
#include <httplib.h>

namespace redoubt {
namespace {

constexpr std::size_t workers = 4;
constexpr std::chrono::seconds clientPatience{2};
constexpr const char* plainText = "text/plain; charset=utf-8";

void answer(ServerLoop& loop, const httplib::Request& request, httplib::Response& response) try {
    response.status = 200;
    if (request.method != "GET" && request.method != "HEAD") {
        response.status = 405;
        response.set_header("Allow", "GET, HEAD");
    } else if (request.path == "/healthz") {
        if (const auto problem = whyUnhealthy(loop)) throw LoopError{*problem};
        response.set_content("ok\n", plainText);
    } else if (request.path == "/metrics") {
        response.set_content(formatMetrics(inspect(loop)), "text/plain; version=0.0.4; charset=utf-8");
    } else if (request.path == "/status") {
        response.set_content(reportPublicStatus(inspect(loop)), "application/json");
    } else {
        response.status = 404;
        response.set_content("Try /healthz, /metrics or /status.\n", plainText);
    }
} catch (const LoopError& error) {
    response.status = 503;
    response.set_content(fmt::format("{}\n", error.what()), plainText);
}

/// The library's default also lets two servers share a port, each getting some of the requests.
void reuseAddressOnly(int socket) {
    const int on = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
}

Address bindTo(httplib::Server& server, Address address) {
    server.set_socket_options(reuseAddressOnly);
    const std::string host = hostToString(address.host);
    int port = address.port;
    if (port == 0) {
        port = server.bind_to_any_port(host);
    } else if (!server.bind_to_port(host, port)) {
        port = -1;
    }
    if (port < 0) {
        const std::string cause = std::generic_category().message(errno);
        throw NetworkError{fmt::format("cannot serve HTTP on {}: {}", toString(address), cause)};
    }
    return {address.host, static_cast<std::uint16_t>(port)};
}

} // namespace

HttpEndpoint::HttpEndpoint(Address address, ServerLoop& loop)
    : server_(std::make_unique<httplib::Server>()), address_(bindTo(*server_, address)) {
    server_->new_task_queue = [] { return new httplib::ThreadPool{workers}; };
    // One request a connection: the library polls those that are kept open, and each holds a worker.
    server_->set_keep_alive_max_count(1);
    server_->set_keep_alive_timeout(clientPatience.count());
    server_->set_read_timeout(clientPatience);
    server_->set_write_timeout(clientPatience);
    server_->set_default_headers({{"X-Content-Type-Options", "nosniff"}, {"Cache-Control", "no-store"}});
    // Before routing, so that no request's body is ever read.
    server_->set_pre_routing_handler([&loop](const httplib::Request& request, httplib::Response& response) {
        answer(loop, request, response);
        return httplib::Server::HandlerResponse::Handled;
    });

    listening_ = std::async(std::launch::async, [this] { return server_->listen_after_bind(); });
    // Until it runs, stop() would do nothing.
    while (!server_->is_running() &&
           listening_.wait_for(std::chrono::milliseconds{1}) != std::future_status::ready) {
    }
}

HttpEndpoint::~HttpEndpoint() {
    server_->stop();
}

} // namespace redoubt
