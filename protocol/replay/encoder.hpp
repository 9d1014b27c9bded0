#pragma once

#include "protocol/match_observer.hpp"
#include "protocol/replay/chunks.hpp"
#include "protocol/replay/frames.hpp"

#include <vector>

namespace redoubt::replay {

/// Turns the ticks of one match into chunks, which are yet to be packed.
class Encoder {
public:
    /// `match` must live for as long as ticks are added.
    Encoder(const Match& match, bool fromServer, std::uint64_t recordedAt);

    /// The chunks that this completes: usually none.
    std::vector<Chunk> add(const TickRecord& record);

    /// The rest; none at all if no tick was added.
    std::vector<Chunk> finish();

private:
    std::vector<Chunk> completeChunks();

    const Match& match_;
    bool fromServer_;
    std::string opening_; ///< Until it has been handed out.

    std::optional<World> world_;
    Scene scene_;
    ReplayStep step_;
    std::vector<Event> events_;

    Tick first_{};
    std::string frames_;
    std::string marks_;
    std::string steps_;
};

} // namespace redoubt::replay
