#pragma once

#include "client/core/predictor.hpp"
#include "client/core/session.hpp"
#include "shared/events.hpp"
#include "shared/scene.hpp"

#include <memory>

namespace redoubt {

/// One drawn frame.
struct Picture {
    Scene scene;
    std::vector<Event> events; ///< Those not handed out before.
    int matchNumber{};         ///< Changes with each match, whose effects start afresh.
};

/// Turns a session into pictures at any frame rate: predicted for a player, delayed for a spectator.
class Presenter {
public:
    /// Observes `session`, which must not be updated after this is gone.
    explicit Presenter(Session& session);
    Presenter(const Presenter&) = delete;
    Presenter& operator=(const Presenter&) = delete;
    ~Presenter();

    /// Off, a player sees what a spectator sees.
    void setPrediction(bool on);

    /// Empty until there is a world to show.
    std::optional<Picture> present(Instant now);

    PredictionStats stats() const;

private:
    class Core;
    std::unique_ptr<Core> core_;
};

} // namespace redoubt
