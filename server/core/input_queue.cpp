#include "server/core/input_queue.hpp"

#include <algorithm>
#include <utility>

namespace redoubt {
namespace {

constexpr Frame heldFor = ticksPerSecond / 4;

} // namespace

int InputQueue::accept(const InputPacket& packet, Frame next) {
    const Frame newest = packet.newest.near(next);
    if (packet.count == 0 || newest <= newest_ || newest < next - frameWindow ||
        newest >= next + frameWindow) {
        return 0;
    }

    int late = 0;
    const Frame oldest = newest - packet.count + 1;
    for (Frame frame = std::max(newest_ + 1, next - frameWindow); frame <= newest; ++frame) {
        if (frame >= oldest) held_ = packet.inputs[frame - oldest];
        if (frame >= next) {
            at(frame) = held_;
        } else if (frame >= oldest && at(frame) != held_) {
            ++late;
            for (std::size_t player = 0; player < held_.size(); ++player) {
                shotOwed_[player] |= held_[player].fire && !at(frame)[player].fire;
            }
        }
    }
    newest_ = newest;
    heldUntil_ = std::max(newest, next) + heldFor;
    slack_ = static_cast<int>(newest - next);
    return late;
}

Inputs InputQueue::take(Frame frame) {
    if (frame > newest_) at(frame) = frame <= heldUntil_ ? held_ : Inputs{};
    Inputs inputs = at(frame);
    for (std::size_t player = 0; player < inputs.size(); ++player) {
        inputs[player].fire |= std::exchange(shotOwed_[player], false);
    }
    return inputs;
}

std::optional<InputReceipt> InputQueue::receipt(Frame frame) const {
    if (newest_ == noFrame || frame - newest_ > InputReceipt::furthest) return std::nullopt;
    return InputReceipt{static_cast<int>(newest_ - frame), slack_};
}

} // namespace redoubt
