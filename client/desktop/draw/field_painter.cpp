#include "client/desktop/draw/field_painter.hpp"

#include "client/desktop/draw/looks.hpp"
#include "client/desktop/draw/terrain_painter.hpp"
#include "shared/sim/figures.hpp"

#include <cmath>

namespace redoubt {
namespace {

constexpr Colour frost = rgb(0x9cc4ff);

/// Treads roll with the distance driven, so they stand still when the tank does.
int treadFrame(const SceneTank& tank) {
    const Point heading = moved({}, tank.facing, 1);
    return static_cast<int>(std::floor((tank.centre.x * heading.x + tank.centre.y * heading.y) / 2));
}

struct FieldPainter {
    Canvas& canvas;
    const FieldView& view;
    const Scene& scene;
    double seconds;

    void place(Sprite sprite, Spot centre, Colour tint = palette::white, Direction facing = {}) const {
        placeSprite(canvas, view, sprite, centre, tint, facing);
    }

    void paintGauge(Spot centre, int width, float share, Colour colour) const {
        const Pixel at = view.toScreen(centre);
        Rect bar{at.x - width * view.zoom / 2, at.y, width * view.zoom, view.zoom};
        canvas.fillScreen(bar.inset(-(view.zoom + 1) / 2), palette::black);
        canvas.fillScreen(bar.cutLeft(static_cast<int>(bar.width * std::clamp(share, 0.0F, 1.0F))), colour);
    }

    void paintBase(const SceneBase& base) const {
        const bool standing = base.health > 0;
        place(spriteNamed(standing ? "base" : "ruin", 0, liveryOf(base.team)), base.centre);
        if (standing && hasTwoTeams(scene.status.mode)) {
            const Spot shield = base.centre + Spot{0, 2};
            canvas.fillScreen((Rect{-4, -4, 8, 8} * view.zoom).shifted(view.toScreen(shield)),
                              palette::black);
            place(badgeOf(base.team), shield, colourOf(base.team));
        }
        if (!standing || base.fullHealth <= 1) return;
        const float share = static_cast<float>(base.health) / base.fullHealth;
        paintGauge(base.centre + Spot{0, 7}, 14, share, share > 0.34F ? palette::good : palette::danger);
    }

    void paintTank(const SceneTank& tank) const {
        const bool isPlayer = tank.kind == TankKind::Player;
        const Livery livery = isPlayer ? liveryOf(scene.status.mode, tank.team, tank.id) : Livery::Red;
        if (tank.spawning) {
            place(spriteNamed("sparkle", frameAt(seconds, 16), livery), tank.centre);
            return;
        }
        const bool lit = tank.flashing && frameAt(seconds, 5) % 2 == 0;
        const Sprite body = isPlayer ? playerSprite(livery, tank.team, tank.stars, treadFrame(tank))
                                     : enemySprite(tank.kind, treadFrame(tank), lit);
        place(body, tank.centre + Spot{1, 1.5F}, palette::black.faded(0.4F), tank.facing);
        place(body, tank.centre, tank.stunned ? frost : palette::white, tank.facing);
    }

    void paintCondition(const SceneTank& tank) const {
        if (tank.spawning) return;
        if (tank.shielded) place(spriteNamed("shield", frameAt(seconds, 18)), tank.centre);
        if (tank.stunned) place(spriteNamed("stun", frameAt(seconds, 7)), tank.centre + Spot{0, -6});
        if (tank.health > 1 || sim::figuresOf(tank.kind).health > 1) paintHealth(tank);
    }

    /// A dot for each hit that it can take.
    void paintHealth(const SceneTank& tank) const {
        const int hits = std::clamp(tank.health, 0, 24);
        const int pitch = hits > 6 ? 1 : 3;
        const Spot centre = tank.centre + Spot{0, -10};
        paintGauge(centre, hits * pitch - pitch / 3, 1, palette::danger);
        const Pixel left = view.toScreen(centre) - Pixel{(hits * pitch - 1) * view.zoom / 2, 0};
        for (int gap = 1; pitch > 1 && gap < hits; ++gap)
            canvas.fillScreen((Rect{gap * pitch - 1, 0, 1, 1} * view.zoom).shifted(left), palette::black);
    }

    void paintShell(const SceneShell& shell) const {
        // The sprite's tail puts its head ahead of its middle.
        place(spriteNamed("shell", static_cast<int>(shell.power)),
              ahead(shell.centre, shell.direction, -1.5F), palette::white, shell.direction);
    }

    void paintPickup(const ScenePickup& pickup) const {
        const auto bob = static_cast<float>(std::sin(seconds * 6));
        place(spriteOf(pickup.kind), pickup.centre + Spot{1, 2}, palette::black.faded(0.4F));
        place(spriteOf(pickup.kind), pickup.centre + Spot{0, bob - 1});
    }

    void paintFlag(const SceneFlag& flag) const {
        const SceneTank* carrier = tankWith(scene, flag.carrier);
        const Spot centre = carrier != nullptr ? carrier->centre + Spot{5, -5} : flag.centre;
        place(flagSprite(flag.team, frameAt(seconds, 7)), centre);
    }
};

} // namespace

void paintField(Canvas& canvas, const FieldView& view, const Scene& scene, const Effects& effects,
                double seconds) {
    const Canvas::Clip window{canvas, view.window, 1};
    const FieldPainter painter{canvas, view, scene, seconds};

    paintGround(canvas, view, scene.terrain, seconds);
    effects.paintBelow(canvas, view, scene.terrain);
    for (const SceneFlag& flag : scene.flags)
        painter.place(spriteNamed("flag-home", 0, liveryOf(flag.team)), flag.home);
    for (const SceneBase& base : scene.bases) painter.paintBase(base);
    for (const SceneTank& tank : scene.tanks) painter.paintTank(tank);
    for (const SceneTank& tank : scene.tanks) painter.paintCondition(tank);
    for (const SceneShell& shell : scene.shells) painter.paintShell(shell);
    paintForest(canvas, view, scene.terrain);
    for (const ScenePickup& pickup : scene.pickups) painter.paintPickup(pickup);
    for (const SceneFlag& flag : scene.flags) painter.paintFlag(flag);
    effects.paintAbove(canvas, view);
}

} // namespace redoubt
