#pragma once

#include "protocol/replay/chunks.hpp"
#include "protocol/replay/frames.hpp"

#include <filesystem>
#include <fstream>
#include <vector>

namespace redoubt {

enum class Soundness : std::uint8_t {
    Whole,
    CutShort, ///< Its recorder was killed, ran out of space, or is still at work.
    Damaged,
};

namespace replay {

struct ChunkPlace {
    std::streamoff offset{};
    Tick first{};
    Tick last{};
};

/// An open replay: where its chunks are, as far as their checksums hold.
class File {
public:
    /// Throws FileError for what is no replay, too large, of a later format, or has no sound frame.
    explicit File(const std::filesystem::path& path);

    /// Throws Unsound.
    std::string load(const ChunkPlace& place);

    ReplayOpening opening;
    Soundness soundness = Soundness::CutShort;
    std::vector<ChunkPlace> frames; ///< Never empty.
    std::vector<ChunkPlace> marks;
    std::vector<ChunkPlace> steps;

private:
    void findChunks();

    std::ifstream stream_;
};

} // namespace replay
} // namespace redoubt
