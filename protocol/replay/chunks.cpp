#include "protocol/replay/chunks.hpp"

#include "protocol/replay/varint.hpp"
#include "shared/match.hpp"

#include <xxhash.h>
#include <zstd.h>

namespace redoubt::replay {
namespace {

constexpr std::size_t wordBytes = 4;
constexpr std::size_t checkedHeaderBytes = 1 + 4 * wordBytes;
constexpr std::size_t headerBytes = checkedHeaderBytes + wordBytes;
constexpr std::uint32_t latestTick = 2 * longestMatch;
constexpr int compressionLevel = 6;

std::uint32_t checksumOf(std::string_view bytes) {
    return XXH32(bytes.data(), bytes.size(), 0);
}

std::optional<std::string> readExactly(std::istream& file, std::size_t count) {
    std::string bytes(count, '\0');
    if (!file.read(bytes.data(), static_cast<std::streamsize>(count))) return std::nullopt;
    return bytes;
}

} // namespace

std::string fileHeader() {
    std::string header{signature};
    putWord(header, formatNumber);
    return header;
}

std::string pack(const Chunk& chunk) {
    std::string body(ZSTD_compressBound(chunk.bytes.size()), '\0');
    const std::size_t size =
        ZSTD_compress(body.data(), body.size(), chunk.bytes.data(), chunk.bytes.size(), compressionLevel);
    if (ZSTD_isError(size) != 0) throw std::runtime_error{ZSTD_getErrorName(size)};
    body.resize(size);

    // The header has a checksum of its own, which tells a damaged length from a file that was cut short.
    std::string header(1, static_cast<char>(chunk.kind));
    putWord(header, chunk.first);
    putWord(header, chunk.last);
    putWord(header, body.size());
    putWord(header, checksumOf(body));
    putWord(header, checksumOf(header));
    return header + body;
}

std::optional<Chunk> readPacked(std::istream& file) {
    const auto header = readExactly(file, headerBytes);
    if (!header) return std::nullopt;

    Source in{*header};
    const auto kind = static_cast<ChunkKind>(in.byte());
    const std::uint32_t first = in.word();
    const std::uint32_t last = in.word();
    const std::uint32_t size = in.word();
    const std::uint32_t checksum = in.word();
    if (in.word() != checksumOf(std::string_view{*header}.substr(0, checkedHeaderBytes))) throw Unsound{};
    if (kind > ChunkKind::Closing || size > mostChunkBytes) throw Unsound{};
    if (first > last || last > latestTick || last - first >= ticksPerChunk) throw Unsound{};

    auto body = readExactly(file, size);
    if (!body) return std::nullopt;
    if (checksumOf(*body) != checksum) throw Unsound{};
    return Chunk{kind, static_cast<Tick>(first), static_cast<Tick>(last), std::move(*body)};
}

std::string unpack(const Chunk& packed) {
    // Zstandard's codes for "unknown" and "error" are above the limit too.
    const auto size = ZSTD_getFrameContentSize(packed.bytes.data(), packed.bytes.size());
    if (size > mostChunkBytes) throw Unsound{};
    std::string bytes(size, '\0');
    if (ZSTD_decompress(bytes.data(), bytes.size(), packed.bytes.data(), packed.bytes.size()) != size)
        throw Unsound{};
    return bytes;
}

} // namespace redoubt::replay
