#pragma once

#include <algorithm>

namespace redoubt {

/// A place or a size, in logical pixels unless it is said to be in the screen's.
struct Pixel {
    int x{};
    int y{};

    bool operator==(const Pixel&) const = default;
    constexpr Pixel operator+(Pixel other) const { return {x + other.x, y + other.y}; }
    constexpr Pixel operator-(Pixel other) const { return {x - other.x, y - other.y}; }
    constexpr Pixel operator*(int factor) const { return {x * factor, y * factor}; }
};

struct Rect {
    int x{};
    int y{};
    int width{};
    int height{};

    bool operator==(const Rect&) const = default;
    constexpr Rect operator*(int factor) const {
        return {x * factor, y * factor, width * factor, height * factor};
    }

    constexpr int right() const { return x + width; }
    constexpr int bottom() const { return y + height; }
    constexpr Pixel corner() const { return {x, y}; }
    constexpr Pixel size() const { return {width, height}; }
    constexpr Pixel centre() const { return {x + width / 2, y + height / 2}; }
    constexpr bool empty() const { return width <= 0 || height <= 0; }

    constexpr bool contains(Pixel pixel) const {
        return pixel.x >= x && pixel.x < right() && pixel.y >= y && pixel.y < bottom();
    }

    constexpr Rect shifted(Pixel by) const { return {x + by.x, y + by.y, width, height}; }
    constexpr Rect inset(int by) const { return inset(by, by); }
    constexpr Rect inset(int sides, int ends) const {
        return {x + sides, y + ends, width - 2 * sides, height - 2 * ends};
    }

    /// A rectangle of that size in the middle of this one.
    constexpr Rect centred(Pixel inner) const {
        return {x + (width - inner.x) / 2, y + (height - inner.y) / 2, inner.x, inner.y};
    }

    constexpr Rect within(Rect other) const {
        const int left = std::max(x, other.x);
        const int top = std::max(y, other.y);
        return {left, top, std::min(right(), other.right()) - left, std::min(bottom(), other.bottom()) - top};
    }

    // Layout by cutting: each takes a strip off this rectangle and returns it.
    constexpr Rect cutTop(int strip) {
        y += strip;
        height -= strip;
        return {x, y - strip, width, strip};
    }
    constexpr Rect cutBottom(int strip) {
        height -= strip;
        return {x, bottom(), width, strip};
    }
    constexpr Rect cutLeft(int strip) {
        x += strip;
        width -= strip;
        return {x - strip, y, strip, height};
    }
    constexpr Rect cutRight(int strip) {
        width -= strip;
        return {right(), y, strip, height};
    }
};

constexpr Rect between(Pixel topLeft, Pixel bottomRight) {
    return {topLeft.x, topLeft.y, bottomRight.x - topLeft.x, bottomRight.y - topLeft.y};
}

} // namespace redoubt
