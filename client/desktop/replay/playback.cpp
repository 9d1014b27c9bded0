#include "client/desktop/replay/playback.hpp"

#include <algorithm>
#include <cmath>

namespace redoubt {

Playback::Playback(const std::filesystem::path& file) : replay_(file), marks_(replay_.marks()) {
    std::ranges::sort(marks_, {}, &Event::tick);
    seek(replay_.firstTick());
}

Scene Playback::scene() const {
    const Scene& current = replay_.frame().scene;
    if (position_ >= current.tick) return current;
    if (position_ <= previous_.tick) return previous_;
    return blend(previous_, current,
                 static_cast<float>((position_ - previous_.tick) / (current.tick - previous_.tick)));
}

void Playback::togglePause() {
    if (paused_ && position_ >= replay_.lastTick()) seek(replay_.firstTick());
    paused_ = !paused_;
}

double Playback::speed() const {
    return std::exp2(doublings_);
}

void Playback::changeSpeed(int doublings) {
    doublings_ = std::clamp(doublings_ + doublings, -2, 4);
}

std::vector<Event> Playback::play(double seconds) {
    if (paused_) return {};
    std::vector<Event> events = moveTo(position_ + seconds * speed() * ticksPerSecond);
    paused_ = position_ >= replay_.lastTick();
    return events;
}

std::vector<Event> Playback::stepOn() {
    paused_ = true;
    std::vector<Event> events = moveTo(std::floor(position_) + 1);
    position_ = replay_.frame().scene.tick;
    return events;
}

void Playback::stepBack() {
    paused_ = true;
    replay_.seek(static_cast<Tick>(std::ceil(position_)) - 1);
    seek(replay_.frame().scene.tick);
}

void Playback::seek(Tick tick) {
    replay_.seek(tick);
    previous_ = replay_.frame().scene;
    moveTo(std::max(tick, previous_.tick));
}

void Playback::seekMark(int step) {
    constexpr Tick runUp = 2 * ticksPerSecond;
    // Going back skips the mark that was jumped to a moment ago.
    const auto from = static_cast<Tick>(position_) + runUp - (step < 0 && !paused_ ? ticksPerSecond : 0);
    if (step > 0) {
        const auto next = std::ranges::upper_bound(marks_, from, {}, &Event::tick);
        if (next != marks_.end()) seek(next->tick - runUp);
    } else if (const auto next = std::ranges::lower_bound(marks_, from, {}, &Event::tick);
               next != marks_.begin()) {
        seek(std::prev(next)->tick - runUp);
    }
}

std::vector<Event> Playback::moveTo(double position) {
    std::vector<Event> events;
    while (replay_.frame().scene.tick < position) {
        previous_ = replay_.frame().scene;
        if (!replay_.advance()) break;
        events.insert(events.end(), replay_.frame().events.begin(), replay_.frame().events.end());
    }
    position_ = std::min<double>(position, replay_.frame().scene.tick);
    return events;
}

} // namespace redoubt
