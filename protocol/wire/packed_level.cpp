#include "protocol/wire/packed_level.hpp"

#include "shared/level/format.hpp"

#include <zstd.h>

namespace redoubt {

Bytes packLevel(const Level& level) {
    const std::string text = formatLevel(level);
    Bytes packed(ZSTD_compressBound(text.size()));
    packed.resize(ZSTD_compress(packed.data(), packed.size(), text.data(), text.size(), ZSTD_CLEVEL_DEFAULT));
    return packed;
}

Level unpackLevel(ByteView packed) {
    const auto size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    if (size > maxLevelBytes) throw MalformedPacket{"the level is damaged or too large"};
    std::string text(size, '\0');
    if (ZSTD_decompress(text.data(), text.size(), packed.data(), packed.size()) != size) {
        throw MalformedPacket{"the level is damaged"};
    }
    try {
        return parseLevel(text);
    } catch (const LevelError& error) {
        throw MalformedPacket{error.what()};
    }
}

} // namespace redoubt
