#include "client/desktop/draw/renderer.hpp"

#include "client/desktop/draw/atlas.hpp"

#include <stdexcept>

namespace redoubt {

void Renderer::render(const Canvas& canvas, sf::RenderTarget& target) {
    const Atlas& atlas = canvas.atlas();
    if (texture_.getSize().x == 0 && !texture_.create(Atlas::side, Atlas::side))
        throw std::runtime_error{"the graphics driver cannot make a texture"};
    if (atlasRevision_ != atlas.revision()) {
        texture_.update(reinterpret_cast<const sf::Uint8*>(atlas.bitmap().pixels.data()));
        atlasRevision_ = atlas.revision();
    }

    const Pixel size = canvas.windowSize();
    target.setView(sf::View{sf::FloatRect{0, 0, static_cast<float>(size.x), static_cast<float>(size.y)}});
    target.clear({palette::backdrop.red, palette::backdrop.green, palette::backdrop.blue});
    target.draw(canvas.vertices().data(), canvas.vertices().size(), sf::Triangles, &texture_);
}

sf::Image windowIcon() {
    const std::string_view file = assetNamed("redoubt.png");
    sf::Image icon;
    icon.loadFromMemory(file.data(), file.size());
    return icon;
}

} // namespace redoubt
