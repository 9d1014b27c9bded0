#include "protocol/replay/replay.hpp"

#include "platform/files.hpp"

#include <algorithm>

namespace redoubt {

using replay::ChunkPlace;
using replay::Source;
using replay::Unsound;

Replay::Replay(const std::filesystem::path& path) : file_(path) {
    if (!enter(0)) throw FileError{path.string() + ": damaged from its start"};
}

bool Replay::advance() {
    if (decodeNext(lastTick())) return true;
    return chunk_ + 1 < file_.frames.size() && enter(chunk_ + 1);
}

void Replay::seek(Tick tick) {
    const auto after = std::ranges::upper_bound(file_.frames, tick, {}, &ChunkPlace::first);
    std::size_t chunk = std::max<std::ptrdiff_t>(after - file_.frames.begin(), 1) - 1;
    if (chunk != chunk_ || tick < frame_.scene.tick) {
        while (!enter(chunk) && chunk > 0) --chunk;
    }
    while (decodeNext(tick)) continue;
}

std::vector<Event> Replay::marks() {
    constexpr std::size_t mostMarks = 1'000'000;
    std::vector<Event> marks;
    try {
        for (const ChunkPlace& place : file_.marks) {
            const std::string bytes = file_.load(place);
            for (Source in{bytes}; !in.empty();) {
                if (marks.size() == mostMarks) return marks;
                marks.push_back(replay::readMark(in));
            }
        }
    } catch (const Unsound&) {
        file_.soundness = Soundness::Damaged;
    }
    return marks;
}

bool Replay::enter(std::size_t chunk) {
    try {
        auto bytes = std::make_unique<const std::string>(file_.load(file_.frames[chunk]));
        Source in{*bytes};
        ReplayFrame first;
        replay::applyFrame(in, first);
        if (first.scene.tick != file_.frames[chunk].first) throw Unsound{};

        frame_ = std::move(first);
        chunk_ = chunk;
        bytes_ = std::move(bytes);
        rest_ = in;
        return true;
    } catch (const Unsound&) {
        endBefore(chunk);
        return false;
    }
}

bool Replay::decodeNext(Tick latest) {
    if (chunk_ >= file_.frames.size() || frame_.scene.tick >= file_.frames[chunk_].last) return false;
    try {
        const Tick next = replay::tickAhead(rest_, frame_.scene.tick);
        if (next <= frame_.scene.tick || next > file_.frames[chunk_].last) throw Unsound{};
        if (next > latest) return false;

        ReplayFrame decoded = frame_;
        replay::applyFrame(rest_, decoded);
        frame_ = std::move(decoded);
        return true;
    } catch (const Unsound&) {
        endBefore(chunk_ + 1);
        file_.frames.back().last = frame_.scene.tick;
        return false;
    }
}

/// The first chunk stays, so that there is always a first and a last tick.
void Replay::endBefore(std::size_t chunk) {
    file_.soundness = Soundness::Damaged;
    file_.frames.resize(std::max<std::size_t>(chunk, 1));
}

} // namespace redoubt
