#include "client/core/presenter.hpp"

#include "client/core/event_filter.hpp"
#include "client/core/motion_smoother.hpp"
#include "protocol/world_history.hpp"

#include <algorithm>
#include <utility>

namespace redoubt {
namespace {

/// Takes back what only the server may decide: a tank stays until its death is confirmed, and so do scores,
/// bases, flags, power-ups and the result.
void awaitVerdicts(World& predicted, const World& confirmed) {
    for (std::size_t id = 0; id < predicted.tanks.size(); ++id) {
        Tank& tank = predicted.tanks[id];
        if (confirmed.tanks[id].phase != TankPhase::Active || tank.phase == TankPhase::Active) continue;
        const Tank hit = std::exchange(tank, confirmed.tanks[id]);
        tank.moving = false;
        if (hit.phase != TankPhase::Wrecked) continue;
        tank.position = hit.position;
        tank.facing = hit.facing;
    }
    predicted.seats = confirmed.seats;
    predicted.pickups = confirmed.pickups;
    predicted.bases = confirmed.bases;
    predicted.flags = confirmed.flags;
    if (confirmed.standing.phase != MatchPhase::Countdown) predicted.standing = confirmed.standing;
}

} // namespace

class Presenter::Core : public MatchObserver {
public:
    explicit Core(Session& session) : session_(session) { session.observe(*this); }

    void matchBegan(const Match& /*match*/) override {
        ++matchNumber_;
        confirmed_.clear();
        newest_ = nullptr;
        waiting_.clear();
        filter_.reset();
        smoother_.reset();
        predictor.reset();
    }

    void ticked(const TickRecord& record) override {
        if (newest_ != nullptr) appendEvents(*newest_, record.world, *session_.match(), waiting_);
        // What nobody drew in time is not worth showing any more.
        const Tick oldest = record.world.tick - static_cast<Tick>(frameWindow);
        std::erase_if(waiting_, [oldest](const Event& event) { return event.tick < oldest; });
        confirmed_.forgetBefore(oldest);
        newest_ = &confirmed_.add(record.world.tick, record.world);
    }

    std::optional<Picture> present(Instant now) {
        if (session_.world() == nullptr || newest_ == nullptr) return std::nullopt;
        Picture picture{.matchNumber = matchNumber_};
        if (predicts && !session_.ownSeats().empty())
            presentPredicted(now, picture);
        else
            presentDelayed(now, picture);
        return picture;
    }

    bool predicts = true;
    Predictor predictor;

private:
    void presentPredicted(Instant now, Picture& picture) {
        releaseEvents(newest_->tick, picture);
        predicted_.clear();
        predictor.update(session_, predicted_);
        for (const Event& event : predicted_) {
            if (showsWhenPredicted(event, *newest_, session_.ownSeats()) && filter_.isNew(event))
                picture.events.push_back(event);
        }

        previous_ = predictor.previous();
        current_ = predictor.current();
        awaitVerdicts(previous_, *newest_);
        awaitVerdicts(current_, *newest_);
        show(previous_, current_, inTicks(session_.inputTime(now)), picture);
    }

    void presentDelayed(Instant now, Picture& picture) {
        predictor.reset();
        const double time = inTicks(session_.viewTime(now));
        const auto [previous, current] = confirmed_.around(time);
        releaseEvents(current->tick, picture);
        show(*previous, *current, time, picture);
    }

    void show(const World& previous, const World& current, double time, Picture& picture) {
        const double shown = std::clamp<double>(time, previous.tick, current.tick);
        const double share =
            current.tick > previous.tick ? (shown - previous.tick) / (current.tick - previous.tick) : 1;
        const Match& match = *session_.match();
        picture.scene = blend(sceneOf(previous, match), sceneOf(current, match, session_.names()),
                              static_cast<float>(share));
        smoother_.apply(picture.scene, current, shown);
    }

    void releaseEvents(Tick upTo, Picture& picture) {
        const auto isDue = [upTo](const Event& event) { return event.tick <= upTo; };
        for (const Event& event : waiting_) {
            if (isDue(event) && filter_.isNew(event)) picture.events.push_back(event);
        }
        std::erase_if(waiting_, isDue);
        filter_.forgetBefore(upTo);
    }

    double inTicks(double frame) const {
        return frame - static_cast<double>(session_.worldFrame() - newest_->tick);
    }

    const Session& session_;
    int matchNumber_{};
    WorldHistory confirmed_; ///< By tick.
    const World* newest_{};
    std::vector<Event> waiting_; ///< Confirmed, and not yet handed out.
    std::vector<Event> predicted_;
    EventFilter filter_;
    MotionSmoother smoother_;
    World previous_;
    World current_;
};

Presenter::Presenter(Session& session) : core_(std::make_unique<Core>(session)) {}

Presenter::~Presenter() = default;

void Presenter::setPrediction(bool on) {
    core_->predicts = on;
}

std::optional<Picture> Presenter::present(Instant now) {
    return core_->present(now);
}

PredictionStats Presenter::stats() const {
    return core_->predictor.stats();
}

} // namespace redoubt
