#include "client/desktop/draw/effects.hpp"

#include "client/desktop/draw/looks.hpp"
#include "shared/random.hpp"
#include "shared/sim/figures.hpp"

#include <cmath>

namespace redoubt {
namespace {

/// Of each kind. Events keep coming while a window is hidden and time stands still.
constexpr std::size_t mostEffects = 768;

constexpr Colour brickDust = rgb(0xd9773f);
constexpr Colour spark = rgb(0xffee8a);
constexpr Colour shieldGlow = rgb(0x6db8f2);

template <class Effect>
void add(std::vector<Effect>& effects, Effect effect) {
    if (effects.size() >= mostEffects) effects.erase(effects.begin(), effects.begin() + mostEffects / 4);
    effects.push_back(std::move(effect));
}

template <class Effect>
void age(std::vector<Effect>& effects, float seconds) {
    for (Effect& effect : effects) effect.life.age += seconds;
    std::erase_if(effects, [](const Effect& effect) { return effect.life.age >= effect.life.span; });
}

float easedOut(float share) {
    return 1 - (1 - share) * (1 - share);
}

/// Full until the last third.
float opacityAt(float share) {
    return 3 * (1 - share);
}

std::string_view captionOf(PowerUp kind, Mode mode) {
    // In co-op the extra life has an event of its own.
    if (kind == PowerUp::Life && mode == Mode::Coop) return {};
    constexpr auto captions = textsFor<PowerUp>("Upgrade", "Freeze", "Boom", "Fortify", "Shield", "Armour");
    return captions[static_cast<std::size_t>(kind) % captions.size()];
}

} // namespace

void Effects::notice(const Event& event, const Scene& scene) {
    const Spot centre = spotOf(event.position);
    switch (event.kind) {
    case EventKind::Fired: fire(event, scene); break;
    case EventKind::HitBrick:
        blast(centre);
        scatter(event, 6, 12, brickDust);
        break;
    case EventKind::HitWall:
    case EventKind::HitTank:
        blast(centre);
        scatter(event, 4, 10, spark);
        break;
    case EventKind::HitShield: scatter(event, 8, 12, shieldGlow); break;
    case EventKind::ShellCancelled: scatter(event, 4, 8, palette::white); break;
    case EventKind::TankDestroyed: destroyTank(event, scene); break;
    case EventKind::ExtraLife: caption(centre, "+1 ♥", palette::good); break;
    case EventKind::PickupAppeared: ripple(centre, palette::white); break;
    case EventKind::PickupTaken:
        ripple(centre, palette::gold);
        caption(centre, std::string{captionOf(static_cast<PowerUp>(event.detail), scene.status.mode)},
                palette::gold);
        break;
    case EventKind::BaseHit:
        scatter(event, 10, 20, palette::dim);
        shakingFor_ = 0.12F;
        break;
    case EventKind::BaseDestroyed: destroyBase(event); break;
    case EventKind::FlagCaptured: scatter(event, 30, 40, colourOf(static_cast<Team>(event.detail))); break;
    case EventKind::FlagTaken:
    case EventKind::FlagDropped:
    case EventKind::FlagReturned: ripple(centre, colourOf(static_cast<Team>(event.detail))); break;
    case EventKind::TankSpawning:
    case EventKind::MatchStarted:
    case EventKind::MatchEnded: break;
    }
}

void Effects::blast(Spot centre) {
    add(animations_, {{0, 0.22F}, "blast", 5, centre});
}

void Effects::explode(Spot centre, float delay) {
    add(animations_, {{-delay, 0.6F}, "explosion", 9, centre});
}

void Effects::ripple(Spot centre, Colour colour) {
    add(animations_, {{0, 0.28F}, "ripple", 4, centre, colour});
}

void Effects::scatter(const Event& event, int count, float reach, Colour colour) {
    Dice dice{scramble(event.tick) + event.entity + colour.red};
    for (int index = 0; index < count; ++index) {
        const float angle = static_cast<float>(dice.below(628)) / 100;
        const float distance = reach * static_cast<float>(dice.between(40, 100)) / 100;
        const Spot flight{distance * std::cos(angle), distance * std::sin(angle)};
        add(fragments_, {{0, 0.2F + distance / 50}, spotOf(event.position), flight, colour});
    }
}

void Effects::caption(Spot centre, std::string text, Colour colour) {
    add(captions_, {{0, 1.1F}, centre, std::move(text), colour});
}

void Effects::fire(const Event& event, const Scene& scene) {
    const SceneTank* tank = tankWith(scene, event.actor);
    if (tank == nullptr) return;
    const Spot muzzle = ahead(tank->centre, tank->facing, 11);
    add(animations_, {{0, 0.08F}, "muzzle-flash", 2, muzzle, palette::white, tank->facing});
}

void Effects::destroyTank(const Event& event, const Scene& scene) {
    const Spot centre = spotOf(event.position);
    const auto kind = static_cast<TankKind>(event.detail % countOf<TankKind>);
    explode(centre);
    add(soot_, {{0, 12}, "scorch", 1, centre});
    scatter(event, 8, 26, spark);

    const ScenePlayer* victim = playerAt(scene, event.target);
    scatter(event, 8, 20, victim != nullptr ? colourOf(*victim, scene.status.mode) : palette::dim);

    const ScenePlayer* killer = playerAt(scene, event.actor);
    if (killer != nullptr && kind != TankKind::Player)
        caption(centre, std::to_string(sim::figuresOf(kind).points), colourOf(*killer, scene.status.mode));
}

void Effects::destroyBase(const Event& event) {
    const Spot centre = spotOf(event.position);
    float delay = 0;
    for (const Spot offset : {Spot{}, Spot{-10, -7}, Spot{11, -3}, Spot{-5, 6}, Spot{2, -10}}) {
        explode(centre + offset, delay);
        delay += 0.13F;
    }
    add(soot_, {{0, 60}, "scorch", 1, centre});
    scatter(event, 36, 48, spark);
    shakingFor_ = 0.6F;
}

void Effects::advance(double seconds) {
    const auto elapsed = static_cast<float>(seconds);
    age(soot_, elapsed);
    age(animations_, elapsed);
    age(fragments_, elapsed);
    age(captions_, elapsed);
    shakingFor_ = std::max(0.0F, shakingFor_ - elapsed);
}

Pixel Effects::shake() const {
    if (shakingFor_ <= 0) return {};
    Dice dice{static_cast<std::uint64_t>(frameAt(shakingFor_, 30))};
    return {dice.between(-1, 1), dice.between(-1, 1)};
}

void Effects::paintBelow(Canvas& canvas, const FieldView& view, const Terrain& terrain) const {
    const Canvas::Clip field{canvas, view.toScreen({}, terrain.columns(), terrain.rows()), 1};
    for (const Animation& mark : soot_) {
        placeSprite(canvas, view, spriteNamed(mark.sprite), mark.centre,
                    mark.tint.faded(opacityAt(mark.life.share())));
    }
}

void Effects::paintAbove(Canvas& canvas, const FieldView& view) const {
    for (const Animation& animation : animations_) {
        if (animation.life.age < 0) continue;
        const Sprite frame = spriteNamed(animation.sprite, frameAt(animation.life.share(), animation.frames));
        placeSprite(canvas, view, frame, animation.centre, animation.tint, animation.facing);
    }
    for (const Fragment& fragment : fragments_) {
        const float flown = easedOut(fragment.life.share());
        const Pixel at =
            view.toScreen(fragment.from + Spot{fragment.flight.x * flown, fragment.flight.y * flown});
        canvas.fillScreen({at.x, at.y, view.zoom, view.zoom},
                          fragment.colour.faded(opacityAt(fragment.life.share())));
    }
    for (const Caption& caption : captions_) {
        const float share = caption.life.share();
        const Pixel at = view.toScreen(caption.centre + Spot{0, -4 - 12 * easedOut(share)});
        canvas.textOnScreen(caption.text, at, std::max(1, (2 * view.zoom + 2) / 3),
                            {caption.colour.faded(opacityAt(share)), 1, Align::Centre, true});
    }
}

} // namespace redoubt
