#include "client/desktop/draw/canvas.hpp"

#include "client/desktop/draw/atlas.hpp"

namespace redoubt {
namespace {

struct PanelColours {
    Colour border;
    Colour light; ///< Along the top.
    Colour face;
    Colour dark; ///< Along the bottom.
};

constexpr PanelColours coloursOf(Panel style) {
    using namespace palette;
    switch (style) {
    case Panel::Window: return {edge, raised, panel, well};
    case Panel::Button: return {black, edge, raised, panel};
    case Panel::Focused: return {gold, rgb(0x66739f), rgb(0x3d4870), raised};
    case Panel::Well: return {raised, black, well, well};
    case Panel::Glass: break;
    }
    return {shade, shade, shade, shade};
}

/// The texel at a share of the way across and down a quad.
/// Turning by mirroring rather than rotating keeps one of a sprite's two lit sides where the light is.
sf::Vector2f texelAt(Rect texels, float across, float down, Direction facing) {
    if (!isVertical(facing)) std::swap(across, down);
    if (facing == Direction::Down || facing == Direction::Right) down = 1 - down;
    return {texels.x + across * texels.width, texels.y + down * texels.height};
}

} // namespace

int naturalScale(Pixel windowSize) {
    return std::max(1, std::min(windowSize.x / leastCanvas.x, windowSize.y / leastCanvas.y));
}

Canvas::Canvas() : atlas_(std::make_unique<Atlas>()) {
    begin(leastCanvas);
}

Canvas::~Canvas() = default;

void Canvas::begin(Pixel windowSize, int scale) {
    const int natural = naturalScale(windowSize);
    scale_ = scale > 0 ? std::min(scale, natural) : natural;
    windowSize_ = windowSize;
    clip_ = {0, 0, windowSize.x, windowSize.y};
    used_ = 0;
    atlas_->makeRoom();
}

Rect Canvas::bounds() const {
    return {0, 0, (windowSize_.x + scale_ - 1) / scale_, (windowSize_.y + scale_ - 1) / scale_};
}

void Canvas::outline(Rect area, Colour colour) {
    outlineOnScreen(area * scale_, scale_, colour);
}

void Canvas::outlineOnScreen(Rect area, int width, Colour colour) {
    fillScreen(area.cutTop(width), colour);
    fillScreen(area.cutBottom(width), colour);
    fillScreen(area.cutLeft(width), colour);
    fillScreen(area.cutRight(width), colour);
}

void Canvas::panel(Rect area, Panel style) {
    const PanelColours colours = coloursOf(style);
    if (style == Panel::Window) {
        fill(area.inset(-1, 0), palette::black);
        fill({area.x, area.y - 1, area.width, area.height + 3}, palette::black);
    }
    // The border leaves out its corners, which rounds them.
    fill(area.inset(1, 0).cutTop(1), colours.border);
    fill(area.inset(1, 0).cutBottom(1), colours.border);
    fill(area.inset(0, 1).cutLeft(1), colours.border);
    fill(area.inset(0, 1).cutRight(1), colours.border);

    Rect face = area.inset(1);
    fill(face.cutTop(1), colours.light);
    fill(face.cutBottom(1), colours.dark);
    fill(face, colours.face);
}

void Canvas::sprite(Sprite picture, Pixel corner, int size, Colour tint) {
    spriteOnScreen(picture, corner * scale_, size * scale_, tint);
}

void Canvas::icon(Sprite picture, Rect area, Colour tint) {
    sprite(picture, area.centred(picture.texels.size()).corner(), 1, tint);
}

Canvas::Clip::Clip(Canvas& canvas, Rect area, int screenPixelsPerUnit)
    : canvas_(canvas), outer_(canvas.clip_) {
    canvas.clip_ = outer_.within(area * screenPixelsPerUnit);
}

void Canvas::fillScreen(Rect area, Colour colour) {
    static const Sprite solid = spriteNamed("solid");
    addQuad(area, solid.texels, colour, Direction::Up);
}

void Canvas::spriteOnScreen(Sprite picture, Pixel corner, int zoom, Colour tint, Direction facing) {
    Pixel size = picture.texels.size() * zoom;
    if (!isVertical(facing)) std::swap(size.x, size.y);
    addQuad({corner.x, corner.y, size.x, size.y}, picture.texels, tint, facing);
}

void Canvas::addQuad(Rect area, Rect texels, Colour tint, Direction facing) {
    const Rect shown = area.within(clip_);
    if (shown.empty() || tint.alpha == 0) return;

    constexpr std::size_t verticesPerQuad = 6;
    if (used_ + verticesPerQuad > vertices_.size()) vertices_.resize(2 * used_ + verticesPerQuad);
    const std::span quad = std::span{vertices_}.subspan(used_, verticesPerQuad);
    used_ += verticesPerQuad;

    const auto place = [&](sf::Vertex& vertex, int x, int y) {
        vertex.position = {static_cast<float>(x), static_cast<float>(y)};
        vertex.texCoords = texelAt(texels, static_cast<float>(x - area.x) / area.width,
                                   static_cast<float>(y - area.y) / area.height, facing);
        vertex.color.r = tint.red;
        vertex.color.g = tint.green;
        vertex.color.b = tint.blue;
        vertex.color.a = tint.alpha;
    };
    place(quad[0], shown.x, shown.y);
    place(quad[1], shown.right(), shown.y);
    place(quad[2], shown.x, shown.bottom());
    quad[3] = quad[2];
    quad[4] = quad[1];
    place(quad[5], shown.right(), shown.bottom());
}

} // namespace redoubt
