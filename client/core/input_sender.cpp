#include "client/core/input_sender.hpp"

#include <algorithm>

namespace redoubt {
namespace {

/// Later copies would come too late to help.
constexpr Frame urgentRepeats = 3;
constexpr std::size_t maxUnanswered = 1024;

} // namespace

void InputSender::record(Frame frame, const Inputs& inputs) {
    const Inputs before = at(newest_);
    if (first_ == noFrame) first_ = frame;
    for (Frame skipped = std::max({newest_ + 1, frame - remembered, first_}); skipped < frame; ++skipped) {
        ring_[skipped % remembered] = before;
    }
    ring_[frame % remembered] = inputs;
    newest_ = frame;
    if (inputs != before) changed_ = frame;
}

Inputs InputSender::at(Frame frame) const {
    if (newest_ == noFrame || frame < first_) return {};
    return ring_[std::clamp(frame, newest_ - remembered + 1, newest_) % remembered];
}

bool InputSender::urgent(bool lossy) const {
    if (changed_ <= acknowledged_ || newest_ <= sent_) return false;
    return sent_ < changed_ || (lossy && newest_ - changed_ <= urgentRepeats);
}

void InputSender::fill(InputPacket& packet) const {
    if (newest_ == noFrame) return;
    packet.newest = ShortFrame::of(newest_);
    packet.count = static_cast<int>(
        std::clamp<Frame>(newest_ - std::max(acknowledged_, first_ - 1), 1, maxRepeatedInputs));
    for (int index = 0; index < packet.count; ++index)
        packet.inputs[index] = at(newest_ - packet.count + 1 + index);
}

void InputSender::noteSent(const Sent& sent) {
    // A packet with nothing new stands for the input that was due but could not be sampled.
    const Frame frame = sent.frame > sent_ ? sent.frame : sent.frame + 1;
    sent_ = sent.frame;
    if (unanswered_.size() < maxUnanswered) unanswered_.push_back({frame, sent.dueAt, sent.sentAt});
}

std::optional<InputSender::Sent> InputSender::takeAnswered(Frame frame) {
    if (frame > sent_) return std::nullopt;
    acknowledged_ = std::max(acknowledged_, frame);
    if (unanswered_.empty() || unanswered_.front().frame > frame) return std::nullopt;
    const Sent sent = unanswered_.front();
    unanswered_.pop_front();
    return sent;
}

} // namespace redoubt
