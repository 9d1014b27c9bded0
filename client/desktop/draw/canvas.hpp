#pragma once

#include "client/desktop/draw/palette.hpp"
#include "client/desktop/draw/rect.hpp"
#include "client/desktop/draw/sprites.hpp"
#include "shared/geometry.hpp"

#include <SFML/Graphics/Vertex.hpp>

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace redoubt {

class Atlas;

/// At its own scale a window of 800x600 or more has at least this many logical pixels.
inline constexpr Pixel leastCanvas{400, 300};

/// Of text of size 1, whose capitals are 7 high.
inline constexpr int lineHeight = 12;

enum class Align : std::uint8_t { Left, Centre, Right };

struct TextStyle {
    Colour colour = palette::text;
    int size = 1; ///< 2 for a heading.
    Align align = Align::Left;
    bool outlined{}; ///< To stand out from a field.
};

enum class Panel : std::uint8_t {
    Window,  ///< A dialog or a box of the HUD.
    Button,  ///< Raised.
    Focused, ///< A button or a row with the focus.
    Well,    ///< Sunken: a text field, a list, a slider's track.
    Glass,   ///< Lets the field show through.
};

/// The largest scale at which a window holds `leastCanvas`.
int naturalScale(Pixel windowSize);

/// One frame as triangles over one atlas. It needs no GL context: a Renderer shows it.
/// Places are in logical pixels, each `scale()` screen pixels wide. What is drawn later lies on top.
class Canvas {
public:
    Canvas();
    ~Canvas();

    /// Starts a frame. A `scale` of 0, or one too large for the window, gives the natural one.
    void begin(Pixel windowSize, int scale = 0);

    int scale() const { return scale_; }
    Rect bounds() const; ///< Covers the whole window.
    Pixel windowSize() const { return windowSize_; }
    Pixel toLogical(Pixel onScreen) const { return {onScreen.x / scale_, onScreen.y / scale_}; }

    void fill(Rect area, Colour colour) { fillScreen(area * scale_, colour); }
    void outline(Rect area, Colour colour); ///< One pixel wide, inside `area`.
    void panel(Rect area, Panel style = Panel::Window);
    void sprite(Sprite picture, Pixel corner, int size = 1, Colour tint = palette::white);
    void icon(Sprite picture, Rect area, Colour tint = palette::white); ///< In the middle of `area`.

    /// One line of UTF-8 whose top is at `anchor`, and which starts, centres or ends there. Returns its
    /// width.
    int text(std::string_view line, Pixel anchor, const TextStyle& style = {});

    /// One line, aligned in `area`, halfway down it, and cut short with an ellipsis if it is too wide.
    void label(std::string_view line, Rect area, const TextStyle& style = {});

    int measure(std::string_view line, int size = 1) const;
    std::string shortened(std::string_view line, int width, int size = 1) const;

    /// Breaks at newlines and spaces, or anywhere in a word wider than `width`.
    std::vector<std::string> wrap(std::string_view paragraph, int width, int size = 1) const;

    /// While it lives, nothing is drawn outside its area.
    class Clip {
    public:
        Clip(Canvas& canvas, Rect area) : Clip(canvas, area, canvas.scale_) {}
        Clip(Canvas& canvas, Rect area, int screenPixelsPerUnit);
        Clip(const Clip&) = delete;
        Clip& operator=(const Clip&) = delete;
        ~Clip() { canvas_.clip_ = outer_; }

    private:
        Canvas& canvas_;
        Rect outer_;
    };

    // In screen pixels, for what moves smoothly or has a zoom of its own. Sprites are drawn facing up.
    void fillScreen(Rect area, Colour colour);
    void outlineOnScreen(Rect area, int width, Colour colour); ///< Inside `area`.
    void spriteOnScreen(Sprite picture, Pixel corner, int zoom, Colour tint = palette::white,
                        Direction facing = Direction::Up);
    void textOnScreen(std::string_view line, Pixel anchor, int dot, const TextStyle& style);
    static int measureOnScreen(std::string_view line, int dot);

    std::span<const sf::Vertex> vertices() const { return {vertices_.data(), used_}; }
    const Atlas& atlas() const { return *atlas_; }

private:
    void addQuad(Rect area, Rect texels, Colour tint, Direction facing);

    std::unique_ptr<Atlas> atlas_;
    std::vector<sf::Vertex> vertices_;
    std::size_t used_{};
    Pixel windowSize_ = leastCanvas;
    int scale_ = 1;
    Rect clip_;
};

} // namespace redoubt
