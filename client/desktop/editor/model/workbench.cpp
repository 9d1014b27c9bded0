#include "client/desktop/editor/model/workbench.hpp"

namespace redoubt {

void Workbench::pointAt(Cell tile) {
    if (tile == tile_) return;
    tile_ = tile;
    if (stroke_) stroke_->moveTo(tile);
}

void Workbench::stepCursor(Direction direction) {
    const Point next = moved({cursor().column, cursor().row}, direction, brush.step());
    pointAt(brush.cornerAt(document.level().terrain, {next.x, next.y}));
}

void Workbench::press(bool erasing) {
    release();
    Brush used = brush;
    if (erasing) {
        if (std::holds_alternative<Marker>(used.paint)) used.tool = Tool::Pencil;
        used.paint = Material::Empty;
    }
    stroke_.emplace(document.level(), used, tile_);
}

void Workbench::release() {
    if (stroke_) document.change(stroke_->result());
    stroke_.reset();
}

void Workbench::goToNextProblem() {
    const std::vector<Problem>& problems = document.problems();
    if (!problems.empty()) pointAt(problems[nextProblem_++ % problems.size()].corner);
}

} // namespace redoubt
