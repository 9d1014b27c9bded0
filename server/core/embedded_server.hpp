#pragma once

#include "server/core/server_loop.hpp"

#include <thread>

namespace redoubt {

/// A server on a thread of its own, for solo and hosted games. Destroying it tells its players.
class EmbeddedServer {
public:
    /// Throws NetworkError.
    EmbeddedServer(ServerConfig config, const ListenOptions& listen, const ServerHooks& hooks = {})
        : loop_(std::move(config), listen, hooks), thread_([this] { loop_.run(); }) {}
    EmbeddedServer(const EmbeddedServer&) = delete;
    EmbeddedServer& operator=(const EmbeddedServer&) = delete;
    ~EmbeddedServer() { loop_.stop(); }

    ServerLoop& loop() { return loop_; }
    std::uint16_t port() const { return loop_.address().port; }

private:
    ServerLoop loop_;
    std::jthread thread_;
};

} // namespace redoubt
