#include "client/desktop/draw/logo.hpp"

namespace redoubt {

void drawLogo(Canvas& canvas, Rect area, double seconds) {
    constexpr int fortSize = 3;
    constexpr int course = 4;      // The height of a row of bricks.
    constexpr int columnWidth = 4; // Columns rise one after another, from the left.
    constexpr double sweep = 0.45; // Seconds until the last one starts.
    constexpr double rising = 0.3; // Seconds that each takes.

    Rect place = area.centred(logoSize);
    const Colour appearing = palette::white.faded(static_cast<float>(seconds / rising));
    canvas.sprite(spriteNamed("base"), place.cutLeft(logoSize.y).corner(), fortSize, appearing);

    const Rect name = spriteNamed("logo").texels;
    const Pixel corner{place.right() - name.width, place.bottom() - name.height};
    for (int x = 0; x < name.width; x += columnWidth) {
        const double built = std::clamp((seconds - sweep * x / name.width) / rising, 0.0, 1.0);
        const int top = static_cast<int>((1 - built) * (name.height + course)) / course * course;
        const Rect column = name.within({name.x + x, name.y + top, columnWidth, name.height});
        canvas.sprite({column}, corner + Pixel{x, top});
    }
}

} // namespace redoubt
