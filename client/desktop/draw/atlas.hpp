#pragma once

#include "client/desktop/draw/assets.hpp"
#include "client/desktop/draw/font.hpp"

#include <cstdint>
#include <optional>
#include <unordered_map>

namespace redoubt {

/// The one texture: every sprite, at the same place in every atlas, and below them the letters in use.
class Atlas {
public:
    static constexpr int side = 1024;

    /// Puts bitmaps side by side in rows.
    struct Shelves {
        Pixel next;
        int rowHeight{};

        /// Nothing if it no longer fits.
        std::optional<Sprite> add(const Bitmap& bitmap, Bitmap& sheet);
    };

    Atlas();

    /// With a margin of one dot, which holds the outline. Nothing if a single frame has used up the atlas.
    std::optional<Sprite> spriteFor(const Letter& letter, bool outlined);

    /// Between frames: forgets the letters if little room is left.
    void makeRoom();

    const Bitmap& bitmap() const { return bitmap_; }

    /// Rises whenever the bitmap changes.
    int revision() const { return revision_; }

private:
    Bitmap bitmap_;
    Shelves shelves_;
    std::unordered_map<std::uint32_t, Sprite> letters_;
    int revision_{};
};

} // namespace redoubt
