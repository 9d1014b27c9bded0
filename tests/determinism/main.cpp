// Plays the pinned runs without a test framework, so that `check` can build it for any machine.

#include "tests/shared/pinned_runs.hpp"

#include <cinttypes>
#include <cstdio>

int main() {
    int status = 0;
    for (const redoubt::PinnedRun& run : redoubt::pinnedRuns) {
        const std::uint64_t hash = redoubt::hashOfPlaying(run);
        if (hash == run.hash) continue;
        std::printf("seed %" PRIu64 ": 0x%016" PRIx64 ", pinned 0x%016" PRIx64 "\n", run.rules.seed, hash,
                    run.hash);
        status = 1;
    }
    return status;
}
