#pragma once

#include "shared/geometry.hpp"

#include <cstddef>
#include <cstdint>
#include <istream>
#include <optional>
#include <string>
#include <string_view>

// A replay is `signature`, the format's number as a word, and chunks. docs/replays.md describes them.

namespace redoubt::replay {

inline constexpr std::string_view signature = "\x89Redoubt replay\n";
inline constexpr std::uint32_t formatNumber = 1;

inline constexpr std::uintmax_t mostFileBytes = std::uintmax_t{2} << 30U;
inline constexpr std::size_t mostChunkBytes = std::size_t{8} << 20U; ///< Packed or not.

/// No chunk spans more. It is what a crash loses, and the most that a seek decodes.
inline constexpr Tick ticksPerChunk = 3 * ticksPerSecond;

enum class ChunkKind : std::uint8_t { Opening, Frames, Marks, Steps, Closing };

struct Chunk {
    ChunkKind kind{};
    Tick first{};
    Tick last{};
    std::string bytes;
};

std::string fileHeader();

/// Compressed, behind a header with a checksum.
std::string pack(const Chunk& chunk);

/// The next chunk, still compressed. Nothing if the file ends first. Throws Unsound.
std::optional<Chunk> readPacked(std::istream& file);

/// Throws Unsound.
std::string unpack(const Chunk& packed);

} // namespace redoubt::replay
