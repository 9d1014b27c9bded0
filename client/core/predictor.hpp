#pragma once

#include "client/core/session.hpp"
#include "shared/events.hpp"

namespace redoubt {

struct PredictionStats {
    std::uint64_t ticks{};          ///< Predicted for an own tank.
    std::uint64_t correctedTicks{}; ///< On which one was corrected by over a pixel.
};

/// Runs ahead of the server: its newest world, stepped with the own inputs that it has not applied yet, while
/// the other tanks keep their last steering.
class Predictor {
public:
    /// Catches up with the session, which must have a world. Appends what happens in the predicted ticks,
    /// also when they are predicted again.
    void update(const Session& session, std::vector<Event>& events);
    /// Forgets the match, but not the statistics.
    void reset() { baseFrame_ = frame_ = noFrame; }

    /// The double buffer: the worlds at frame() - 1 and at frame().
    const World& previous() const { return previous_; }
    const World& current() const { return current_; }
    Frame frame() const { return frame_; }
    PredictionStats stats() const { return stats_; }

private:
    void reconcile(const Session& session, std::vector<Event>& events);
    void stepTo(Frame target, const Session& session, std::vector<Event>& events);

    World previous_;
    World current_;
    Frame baseFrame_ = noFrame;
    Frame frame_ = noFrame;
    std::vector<Input> inputs_;
    PredictionStats stats_;
};

} // namespace redoubt
