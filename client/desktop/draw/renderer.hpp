#pragma once

#include "client/desktop/draw/canvas.hpp"

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Texture.hpp>

namespace redoubt {

/// Shows one canvas. Alone in this folder, it needs a GL context.
class Renderer {
public:
    /// Sets the view, clears the target and makes one draw call.
    void render(const Canvas& canvas, sf::RenderTarget& target);

private:
    sf::Texture texture_;
    int atlasRevision_ = -1;
};

/// 256x256.
sf::Image windowIcon();

} // namespace redoubt
