#pragma once

#include "client/desktop/draw/field_view.hpp"
#include "shared/events.hpp"

#include <string>
#include <vector>

namespace redoubt {

/// What events leave on a field for a while: flashes, explosions, debris, soot and floating scores.
class Effects {
public:
    void notice(const Event& event, const Scene& scene);
    void advance(double seconds);

    void paintBelow(Canvas& canvas, const FieldView& view, const Terrain& terrain) const;
    void paintAbove(Canvas& canvas, const FieldView& view) const;

    /// How far a blow to a base has thrown the picture, in the field's pixels.
    Pixel shake() const;

private:
    struct Life {
        float age{}; ///< Negative until it begins.
        float span{};

        float share() const { return age / span; }
    };

    struct Animation {
        Life life;
        std::string_view sprite;
        int frames = 1;
        Spot centre;
        Colour tint = palette::white;
        Direction facing{};
    };

    struct Fragment {
        Life life;
        Spot from;
        Spot flight; ///< To where it comes to rest.
        Colour colour;
    };

    struct Caption {
        Life life;
        Spot centre;
        std::string text;
        Colour colour;
    };

    void blast(Spot centre);
    void explode(Spot centre, float delay = 0);
    void ripple(Spot centre, Colour colour);
    void scatter(const Event& event, int count, float reach, Colour colour);
    void caption(Spot centre, std::string text, Colour colour);
    void fire(const Event& event, const Scene& scene);
    void destroyTank(const Event& event, const Scene& scene);
    void destroyBase(const Event& event);

    std::vector<Animation> soot_;
    std::vector<Animation> animations_;
    std::vector<Fragment> fragments_;
    std::vector<Caption> captions_;
    float shakingFor_{};
};

} // namespace redoubt
