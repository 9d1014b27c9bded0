#pragma once

#include "client/desktop/editor/model/document.hpp"
#include "client/desktop/editor/model/stroke.hpp"

#include <optional>

namespace redoubt {

/// A document with a brush and a cursor over it. Mouse, keys and pad all paint through this.
class Workbench {
public:
    explicit Workbench(LevelDocument opened) : document(std::move(opened)) {}

    /// With the stroke that is under way.
    const Level& shown() const { return stroke_ ? stroke_->result() : document.level(); }

    /// The top left tile of what the brush would paint.
    Cell cursor() const { return brush.cornerAt(document.level().terrain, tile_); }
    void pointAt(Cell tile);
    void stepCursor(Direction direction);

    /// Erasing uses the tool in hand, with empty ground for paint.
    void press(bool erasing);
    void release();
    void cancel() { stroke_.reset(); }
    bool pressed() const { return stroke_.has_value(); }

    /// Moves the cursor to each problem in turn.
    void goToNextProblem();

    LevelDocument document;
    Brush brush;

private:
    Cell tile_;
    std::optional<Stroke> stroke_;
    std::size_t nextProblem_{};
};

} // namespace redoubt
