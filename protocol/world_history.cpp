#include "protocol/world_history.hpp"

#include <algorithm>
#include <span>

namespace redoubt {

World& WorldHistory::add(Frame frame, const World& world) {
    if (held_ == entries_.size()) entries_.push_back({frame, std::make_unique<World>()});
    Entry& entry = entries_[held_++];
    entry.frame = frame;
    return *entry.world = world;
}

const World* WorldHistory::find(Frame frame) const {
    const auto held = std::span{entries_}.first(held_);
    const auto entry = std::ranges::lower_bound(held, frame, {}, &Entry::frame);
    return entry != held.end() && entry->frame == frame ? entry->world.get() : nullptr;
}

std::pair<const World*, const World*> WorldHistory::around(double frame) const {
    const auto held = std::span{entries_}.first(held_);
    const auto after =
        std::ranges::find_if(held, [frame](const Entry& entry) { return entry.frame > frame; });
    return {(after == held.begin() ? after : after - 1)->world.get(),
            (after == held.end() ? after - 1 : after)->world.get()};
}

void WorldHistory::forgetBefore(Frame frame) {
    const auto held = std::span{entries_}.first(held_);
    const auto firstKept = std::ranges::lower_bound(held, frame, {}, &Entry::frame);
    std::ranges::rotate(held, firstKept);
    held_ = held.end() - firstKept;
}

} // namespace redoubt
