#pragma once

#include "shared/terrain.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace redoubt {

/// Where a tank without stars can get by driving and by shooting brick away.
class Reach {
public:
    /// `starts` and `bases` are corners of blocks. Tanks cannot drive over a base.
    Reach(const Terrain& terrain, std::span<const Cell> starts, std::span<const Cell> bases = {});

    bool includes(Cell corner) const;

    /// The corners of all blocks in reach, the nearest to a start first.
    const std::vector<Cell>& blocks() const { return blocks_; }

private:
    enum class State : std::uint8_t { Blocked, Open, Reached };

    /// The states have a blocked border, which spares the search its range checks.
    std::size_t indexOf(Cell corner) const { return (corner.row + 1) * (columns_ + 2) + corner.column + 1; }
    bool onField(Cell corner) const;
    void visit(Cell corner);

    int columns_;
    int rows_;
    std::vector<State> states_;
    std::vector<Cell> blocks_;
};

} // namespace redoubt
