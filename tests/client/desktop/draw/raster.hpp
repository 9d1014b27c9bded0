#pragma once

#include "client/desktop/draw/atlas.hpp"
#include "client/desktop/draw/canvas.hpp"

#include <algorithm>

namespace redoubt {

/// What a graphics card would make of a canvas, with nearest texels. Untouched pixels stay clear.
inline Bitmap rasterise(const Canvas& canvas) {
    Bitmap picture{canvas.windowSize()};
    const auto vertices = canvas.vertices();
    for (std::size_t first = 0; first < vertices.size(); first += 6) {
        const sf::Vertex& corner = vertices[first];
        const sf::Vector2f size = vertices[first + 5].position - corner.position;
        const sf::Vector2f across = (vertices[first + 1].texCoords - corner.texCoords) / size.x;
        const sf::Vector2f down = (vertices[first + 2].texCoords - corner.texCoords) / size.y;
        for (int y = 0; y < size.y; ++y) {
            for (int x = 0; x < size.x; ++x) {
                const sf::Vector2f at = corner.texCoords + across * (x + 0.5F) + down * (y + 0.5F);
                const Colour texel =
                    canvas.atlas().bitmap().at(static_cast<int>(at.x), static_cast<int>(at.y));
                const int alpha = texel.alpha * corner.color.a / 255;
                const auto mix = [&](int under, int over, int tint) {
                    return static_cast<std::uint8_t>((under * (255 - alpha) + over * tint / 255 * alpha) /
                                                     255);
                };
                Colour& pixel = picture.at(corner.position.x + x, corner.position.y + y);
                pixel = {mix(pixel.red, texel.red, corner.color.r),
                         mix(pixel.green, texel.green, corner.color.g),
                         mix(pixel.blue, texel.blue, corner.color.b), mix(pixel.alpha, 255, 255)};
            }
        }
    }
    return picture;
}

inline std::vector<Colour> pixelsIn(const Bitmap& picture, Rect area) {
    std::vector<Colour> pixels;
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) pixels.push_back(picture.at(x, y));
    }
    return pixels;
}

inline std::ptrdiff_t countDrawn(const std::vector<Colour>& pixels) {
    return std::ranges::count_if(pixels, [](Colour pixel) { return pixel.alpha > 0; });
}

} // namespace redoubt
