#include "client/core/predictor.hpp"

#include <algorithm>
#include <cstdlib>

namespace redoubt {

void Predictor::update(const Session& session, std::vector<Event>& events) {
    if (session.worldFrame() != baseFrame_) reconcile(session, events);
    const Frame before = frame_;
    stepTo(session.inputFrame(), session, events);
    stats_.ticks += frame_ - before;
}

void Predictor::reconcile(const Session& session, std::vector<Event>& events) {
    const Frame shown = frame_;
    const auto seats = session.ownSeats();
    std::array<Tank, maxPlayersPerConnection> believed{};
    for (std::size_t player = 0; shown != noFrame && player < seats.size(); ++player) {
        believed[player] = current_.tanks[seats[player]];
    }

    baseFrame_ = frame_ = session.worldFrame();
    previous_ = current_ = *session.world();
    stepTo(shown, session, events);
    if (frame_ != shown) return;

    bool corrected = false;
    for (std::size_t player = 0; player < seats.size(); ++player) {
        const Tank& tank = current_.tanks[seats[player]];
        const Point error = tank.position - believed[player].position;
        corrected |= believed[player].phase == TankPhase::Active && tank.phase == TankPhase::Active &&
                     std::max(std::abs(error.x), std::abs(error.y)) > unitsPerPixel;
    }
    if (corrected) ++stats_.correctedTicks;
}

void Predictor::stepTo(Frame target, const Session& session, std::vector<Event>& events) {
    const auto seats = session.ownSeats();
    inputs_.resize(current_.seats.size());
    while (frame_ < std::min(target, baseFrame_ + frameWindow)) {
        ++frame_;
        for (std::size_t seat = 0; seat < inputs_.size(); ++seat) inputs_[seat] = current_.tanks[seat].input;
        for (int player = 0; player < std::ssize(seats); ++player)
            inputs_[seats[player]] = session.inputAt(frame_, player);
        previous_ = current_;
        step(current_, *session.match(), inputs_);
        appendEvents(previous_, current_, *session.match(), events);
    }
}

} // namespace redoubt
