#include "protocol/replay/replay_file.hpp"

#include "platform/files.hpp"

#include <fmt/core.h>

namespace redoubt::replay {
namespace {

/// Of each kind. The longest match has under a third as many.
constexpr std::size_t mostChunks = 100'000;

[[noreturn]] void refuse(const std::filesystem::path& path, std::string_view cause) {
    throw FileError{fmt::format("{}: {}", path.string(), cause)};
}

std::ifstream openChecked(const std::filesystem::path& path) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (error) refuse(path, error.message());
    if (size > mostFileBytes)
        refuse(path, fmt::format("too large for a replay (at most {} GiB)", mostFileBytes >> 30U));

    std::ifstream stream{path, std::ios::binary};
    if (!stream) refuse(path, std::generic_category().message(errno));
    std::string header = fileHeader();
    if (!stream.read(header.data(), std::ssize(header)) || !header.starts_with(signature))
        refuse(path, "not a Redoubt replay");

    const std::uint32_t format = Source{std::string_view{header}.substr(signature.size())}.word();
    if (format > formatNumber) {
        refuse(path,
               fmt::format("made by a newer release of Redoubt (replay format {}; this one reads up to {})",
                           format, formatNumber));
    }
    if (format == 0) refuse(path, "damaged from its start");
    return stream;
}

void addPlace(std::vector<ChunkPlace>& places, ChunkPlace place) {
    if (places.size() >= mostChunks || (!places.empty() && place.first <= places.back().last))
        throw Unsound{};
    places.push_back(place);
}

} // namespace

File::File(const std::filesystem::path& path) : stream_(openChecked(path)) {
    try {
        findChunks();
    } catch (const Unsound&) {
        soundness = Soundness::Damaged;
    }
    if (frames.empty())
        refuse(path, soundness == Soundness::Damaged ? "damaged from its start"
                                                     : "cut short before its first frame");
}

void File::findChunks() {
    const auto first = readPacked(stream_);
    if (!first) return;
    if (first->kind != ChunkKind::Opening) throw Unsound{};
    opening = decodeOpening(unpack(*first));

    for (std::streamoff offset = stream_.tellg(); const auto chunk = readPacked(stream_);
         offset = stream_.tellg()) {
        const ChunkPlace place{offset, chunk->first, chunk->last};
        switch (chunk->kind) {
        case ChunkKind::Opening: throw Unsound{};
        case ChunkKind::Frames: addPlace(frames, place); break;
        case ChunkKind::Marks: addPlace(marks, place); break;
        case ChunkKind::Steps: addPlace(steps, place); break;
        case ChunkKind::Closing: soundness = Soundness::Whole; return;
        }
    }
}

std::string File::load(const ChunkPlace& place) {
    stream_.clear();
    stream_.seekg(place.offset);
    const auto chunk = readPacked(stream_);
    if (!chunk) throw Unsound{};
    return unpack(*chunk);
}

} // namespace redoubt::replay
