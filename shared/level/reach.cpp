#include "shared/level/reach.hpp"

#include "shared/level/blocks.hpp"

namespace redoubt {

Reach::Reach(const Terrain& terrain, std::span<const Cell> starts, std::span<const Cell> bases)
    : columns_(terrain.columns()), rows_(terrain.rows()), states_((columns_ + 2) * (rows_ + 2)) {
    const auto blockTile = [this](Cell tile) {
        for (const Cell corner : tilesOfBlock(shifted(tile, -1, -1)))
            states_[indexOf(corner)] = State::Blocked;
    };
    for (int row = 0; row < rows_; ++row) {
        for (int column = 0; column < columns_; ++column) {
            const Cell tile{column, row};
            if (row + 1 < rows_ && column + 1 < columns_) states_[indexOf(tile)] = State::Open;
            const Material material = terrain.at(tile).material();
            if (material == Material::Concrete || material == Material::Water) blockTile(tile);
        }
    }
    for (const Cell base : bases) {
        for (const Cell tile : tilesOfBlock(base)) {
            if (onField(tile)) blockTile(tile);
        }
    }

    blocks_.reserve(terrain.tiles().size());
    for (const Cell start : starts) {
        if (onField(start)) visit(start);
    }
    for (std::size_t next = 0; next < blocks_.size();) {
        const Cell corner = blocks_[next++];
        visit(shifted(corner, 0, -1));
        visit(shifted(corner, -1, 0));
        visit(shifted(corner, 1, 0));
        visit(shifted(corner, 0, 1));
    }
}

bool Reach::includes(Cell corner) const {
    return onField(corner) && states_[indexOf(corner)] == State::Reached;
}

bool Reach::onField(Cell corner) const {
    return corner.column >= 0 && corner.column < columns_ && corner.row >= 0 && corner.row < rows_;
}

void Reach::visit(Cell corner) {
    State& state = states_[indexOf(corner)];
    if (state != State::Open) return;
    state = State::Reached;
    blocks_.push_back(corner);
}

} // namespace redoubt
