#pragma once

#include "client/core/presenter.hpp"
#include "client/core/session.hpp"

#include <memory>

namespace redoubt {

/// A copy of what a session knows, apart from the world.
struct SessionView {
    SessionState state{};
    std::optional<Farewell> farewell;
    std::optional<Welcome> welcome;
    std::optional<RoomList> roomList;
    std::optional<RoomState> room;
    Frame frame = noFrame; ///< The newest confirmed one, to count down to RoomState::stageEnds.
    bool paused{};
    SessionStats stats;
    PredictionStats prediction;
};

struct SnapshotSample {
    Duration gap{};
    std::size_t bytes{};
};

/// A session on a thread of its own, which also looks the name up, so that a window that blocks drops nobody.
/// Every call is quick and may come from any one other thread.
class ThreadedSession {
public:
    /// `observer`, if any, is called and destroyed on the session's thread.
    ThreadedSession(Endpoint server, JoinRequest request, std::unique_ptr<MatchObserver> observer = {});
    ThreadedSession(const ThreadedSession&) = delete;
    ThreadedSession& operator=(const ThreadedSession&) = delete;
    /// Says goodbye to the server.
    ~ThreadedSession();

    /// Call on every change and on every frame. An input that is replaced before a tick has seen it still
    /// counts for one tick. One that is not renewed for a second goes neutral.
    void setInput(int player, Input input);
    /// Makes the very next input of every player neutral, dropping any tap that is still waiting.
    void releaseInputs();

    void send(const ClientMessage& message);
    void setPrediction(bool on);

    SessionView view() const;
    std::optional<Picture> present();
    std::vector<ChatLine> takeChat();
    /// For the network graph: those since the last call, up to a few hundred.
    std::vector<SnapshotSample> takeSnapshotSamples();

private:
    class Worker;
    std::unique_ptr<Worker> worker_;
};

} // namespace redoubt
