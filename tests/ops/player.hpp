#pragma once

#include "client/core/threaded_session.hpp"
#include "tests/support/server_process.hpp"

namespace redoubt {

/// A real client of a server that a test has started.
class RemotePlayer {
public:
    /// Returns once it is in a match, or has been refused.
    RemotePlayer(const ServerProcess& server, const JoinRequest& request)
        : session_({"127.0.0.1", server.address().port}, request) {
        eventually([this] { return playing() || session_.view().farewell; });
    }
    RemotePlayer(const ServerProcess& server, std::string name)
        : RemotePlayer(server, JoinRequest{{std::move(name)}}) {}

    bool playing() const {
        const SessionView view = session_.view();
        return view.state == SessionState::Joined && view.room && view.frame != noFrame;
    }

    /// Waits for the server to go on by that many ticks.
    bool playsOn(int ticks) const {
        const Frame start = session_.view().frame;
        return eventually([&] { return session_.view().frame >= start + ticks; });
    }

    /// Waits for the connection to end.
    Farewell farewell() const {
        eventually([this] { return session_.view().farewell.has_value(); });
        return session_.view().farewell.value();
    }

    /// Waits for a line of chat, and returns those that came before it.
    std::optional<Words> hears(std::string_view text) {
        Words before;
        bool heard = false;
        eventually([&] {
            for (const ChatLine& line : session_.takeChat()) {
                heard = heard || line.text == text;
                if (!heard) before.push_back(line.text);
            }
            return heard;
        });
        return heard ? std::optional{before} : std::nullopt;
    }

    ThreadedSession& session() { return session_; }

private:
    ThreadedSession session_;
};

} // namespace redoubt
