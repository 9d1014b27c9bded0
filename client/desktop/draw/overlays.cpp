#include "client/desktop/draw/overlays.hpp"

#include "client/desktop/draw/looks.hpp"
#include "client/desktop/draw/terrain_painter.hpp"

#include <cmath>

namespace redoubt {
namespace {

constexpr std::size_t crowd = 16;
constexpr int longestTag = 54; ///< In logical pixels, were it set at the canvas's scale.

bool isHidden(const SceneTank& tank, const Scene& scene, std::span<const TankId> watched) {
    const Cell cell{static_cast<int>(tank.centre.x) / pixelsPerTile,
                    static_cast<int>(tank.centre.y) / pixelsPerTile};
    if (watched.empty() || scene.terrain.at(cell).material() != Material::Forest) return false;
    return std::ranges::none_of(watched, [&](TankId seat) {
        const ScenePlayer* player = playerAt(scene, seat);
        return seat == tank.id || (player != nullptr && tank.team != Team::None && player->team == tank.team);
    });
}

Colour colourOf(const SceneTank& tank, Mode mode) {
    return tank.kind == TankKind::Player ? colourOf(liveryOf(mode, tank.team, tank.id)) : palette::danger;
}

/// The middle of a tag: above the tank, or below it at the top of the picture.
Pixel tagPlace(const FieldView& view, const SceneTank& tank, int distance) {
    const Pixel centre = view.toScreen(tank.centre);
    const bool fitsAbove = centre.y - distance - 2 * view.zoom >= view.window.y;
    return centre + Pixel{0, fitsAbove ? -distance : distance};
}

void paintName(Canvas& canvas, const FieldView& view, const SceneTank& tank, const Scene& scene) {
    const ScenePlayer* player = playerAt(scene, tank.id);
    if (player == nullptr || !view.window.contains(view.toScreen(tank.centre))) return;

    // The smallest letters are hard to read, so they are kept for a crowd.
    const int dot = std::max((view.zoom + 1) / 2, scene.players.size() > crowd ? 1 : 2);
    const std::string name = canvas.shortened(player->name, longestTag);
    const int badgeWidth = hasTwoTeams(scene.status.mode) ? 9 * dot : 0;
    const int width = badgeWidth + Canvas::measureOnScreen(name, dot);
    const Pixel centre = tagPlace(view, tank, 10 * view.zoom + 4 * dot);
    const int left =
        std::max(view.window.x + dot, std::min(centre.x - width / 2, view.window.right() - width - dot));
    const Pixel corner{left, centre.y - 6 * dot};

    const Colour colour = colourOf(*player, scene.status.mode);
    if (badgeWidth > 0) {
        canvas.spriteOnScreen(badgeOf(player->team), corner + Pixel{dot, 3 * dot}, dot, palette::black);
        canvas.spriteOnScreen(badgeOf(player->team), corner + Pixel{0, 2 * dot}, dot, colour);
    }
    canvas.textOnScreen(name, corner + Pixel{badgeWidth, 0}, dot, {.colour = colour, .outlined = true});
}

void paintOwnMarker(Canvas& canvas, const FieldView& view, const SceneTank& tank, Mode mode, double seconds) {
    const int bob = static_cast<int>(std::lround(std::sin(seconds * 5) * view.zoom));
    const Pixel centre = tagPlace(view, tank, 13 * view.zoom);
    const bool above = centre.y < view.toScreen(tank.centre).y;
    const Sprite marker = spriteNamed("own-marker", 0, liveryOf(mode, tank.team, tank.id));
    const Pixel size = marker.texels.size() * view.zoom;
    canvas.spriteOnScreen(marker, centre + Pixel{-size.x / 2, bob - size.y / 2}, view.zoom, palette::white,
                          above ? Direction::Up : Direction::Down);
}

/// At the edge of the picture, if `goal` is beyond it.
void paintPointer(Canvas& canvas, const FieldView& view, Spot goal, Sprite picture, Team team) {
    const Pixel target = view.toScreen(goal);
    const int zoom = (3 * view.zoom + 2) / 4;
    const Rect inner = view.window.inset(19 * zoom);
    if (view.window.contains(target) || inner.empty()) return;

    const Pixel at{std::clamp(target.x, inner.x, inner.right()),
                   std::clamp(target.y, inner.y, inner.bottom())};
    const Pixel beyond = target - at;
    const Direction sideways = beyond.x < 0 ? Direction::Left : Direction::Right;
    const Direction upright = beyond.y < 0 ? Direction::Up : Direction::Down;
    const Direction way = std::abs(beyond.x) > std::abs(beyond.y) ? sideways : upright;

    const FieldView small{view.window, at, zoom};
    placeSprite(canvas, small, picture, {}, palette::white.faded(0.6F));
    placeSprite(canvas, small, spriteNamed("pointer", 0, liveryOf(team)), ahead({}, way, 13), palette::white,
                way);
}

} // namespace

void paintTags(Canvas& canvas, const FieldView& view, const Scene& scene, std::span<const TankId> watched,
               bool names, double seconds) {
    const Canvas::Clip window{canvas, view.window, 1};
    for (const SceneTank& tank : scene.tanks) {
        const bool isWatched = std::ranges::count(watched, tank.id) > 0;
        if (names && !isWatched && !isHidden(tank, scene, watched)) paintName(canvas, view, tank, scene);
    }
    for (const TankId seat : watched) {
        if (const SceneTank* tank = tankWith(scene, seat))
            paintOwnMarker(canvas, view, *tank, scene.status.mode, seconds);
    }
    for (const SceneFlag& flag : scene.flags)
        paintPointer(canvas, view, flag.centre, flagSprite(flag.team), flag.team);
    for (const SceneBase& base : scene.bases)
        paintPointer(canvas, view, base.centre, spriteOf(MarkerKind::Base, base.team), base.team);
}

void paintMinimap(Canvas& canvas, Rect area, const Scene& scene, std::span<const FieldView> views,
                  std::span<const TankId> watched) {
    const Rect plan = paintPlan(canvas, area, scene.terrain);
    if (plan.empty()) return;
    const float shrink = static_cast<float>(plan.width) / (scene.terrain.columns() * pixelsPerTile);
    const int unit = canvas.scale();
    const auto onPlan = [&](Spot spot) {
        return plan.corner() + Pixel{static_cast<int>(spot.x * shrink), static_cast<int>(spot.y * shrink)};
    };
    const auto dot = [&](Spot spot, int size, Colour colour) {
        const Rect mark = Rect{}.shifted(onPlan(spot)).centred({size * unit, size * unit});
        canvas.fillScreen(mark.inset(-(unit + 1) / 3), palette::black);
        canvas.fillScreen(mark, colour);
    };

    for (const FieldView& view : views) {
        const auto inField = [&](Pixel onScreen) {
            const Pixel offset = onScreen - view.origin;
            return Spot{static_cast<float>(offset.x) / view.zoom, static_cast<float>(offset.y) / view.zoom};
        };
        const Rect shown = between(onPlan(inField(view.window.corner())),
                                   onPlan(inField(view.window.corner() + view.window.size())));
        canvas.fillScreen(shown.within(plan), palette::white.faded(0.16F));
    }
    for (const SceneTank& tank : scene.tanks) {
        if (!isHidden(tank, scene, watched)) dot(tank.centre, 2, colourOf(tank, scene.status.mode));
    }
    const auto landmark = [&](Spot spot, Team team) {
        dot(spot, 5, palette::black);
        const int zoom = (2 * unit + 1) / 3;
        placeSprite(canvas, {plan, onPlan(spot), zoom}, badgeOf(team), {}, colourOf(team));
    };
    for (const SceneBase& base : scene.bases) landmark(base.centre, base.team);
    for (const SceneFlag& flag : scene.flags) landmark(flag.centre, flag.team);
    for (const TankId seat : watched) {
        if (const SceneTank* tank = tankWith(scene, seat)) dot(tank->centre, 3, palette::white);
    }
}

} // namespace redoubt
