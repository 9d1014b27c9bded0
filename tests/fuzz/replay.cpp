// Replay files. Checksums and compression would stop nearly every change at the door, so most inputs are
// taken as changes to the unpacked chunks of a sound replay, which are then packed again.

#include "protocol/replay/replay.hpp"

#include "platform/files.hpp"
#include "protocol/replay/verify.hpp"
#include "tests/fuzz/script.hpp"
#include "tests/support/temp_folder.hpp"

#include <fstream>

namespace redoubt {
namespace {

/// The first few chunks and the last of a committed replay.
std::vector<replay::Chunk> chunksOf(const char* path) {
    constexpr std::size_t kept = 6;
    std::ifstream file{path, std::ios::binary};
    file.ignore(std::ssize(replay::fileHeader()));
    std::vector<replay::Chunk> chunks;
    while (auto chunk = replay::readPacked(file)) {
        chunk->bytes = replay::unpack(*chunk);
        if (chunks.size() == kept) chunks.pop_back();
        chunks.push_back(std::move(*chunk));
    }
    expect(!chunks.empty());
    return chunks;
}

void change(replay::Chunk& chunk, Script& script) {
    const int high = script.byte();
    const std::size_t place = (high * 256 + script.byte()) % (chunk.bytes.size() + 1);
    switch (script.below(8)) {
    case 0: chunk.first += static_cast<std::int8_t>(script.byte()); break;
    case 1: chunk.last += static_cast<std::int8_t>(script.byte()); break;
    case 2: chunk.kind = static_cast<replay::ChunkKind>(script.below(6)); break;
    case 3: chunk.bytes.erase(place, script.byte()); break;
    case 4: {
        const ByteView inserted = script.some();
        chunk.bytes.insert(chunk.bytes.begin() + place, inserted.begin(), inserted.end());
        break;
    }
    default: chunk.bytes.replace(place, 1, 1, static_cast<char>(script.byte()));
    }
}

std::string fileFrom(Script& script) {
    static const std::array samples{chunksOf("tests/protocol/replay/format-1-coop.replay"),
                                    chunksOf("tests/protocol/replay/format-1-ctf.replay")};
    const std::size_t choice = script.below(samples.size() + 1);
    if (choice == samples.size()) {
        const ByteView raw = script.rest();
        return replay::fileHeader() + std::string{raw.begin(), raw.end()};
    }
    std::vector<replay::Chunk> chunks = samples[choice];
    while (!script.done()) change(chunks[script.below(chunks.size())], script);
    std::string file = replay::fileHeader();
    for (const replay::Chunk& chunk : chunks) file += replay::pack(chunk);
    return file;
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const TempFolder folder;
    const auto path = folder.path() / "fuzz.replay";
    Script script{data, size};
    std::ofstream{path, std::ios::binary} << fileFrom(script);
    try {
        Replay replay{path};
        for (Tick tick = replay.frame().scene.tick; replay.advance(); tick = replay.frame().scene.tick) {
            expect(replay.frame().scene.tick > tick);
        }
        replay.seek(replay.lastTick() / 2);
        replay.marks();
        verifyReplay(path);
    } catch (const FileError&) {
        return 0;
    }
    return 0;
}

} // namespace redoubt
