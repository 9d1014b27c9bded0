#include "client/desktop/sound/hearing.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace redoubt {
namespace {

// In the field's pixels.
constexpr float fullWithin = 64;
constexpr float silentBeyond = 340;
constexpr float widestPanAt = 260;

struct Audience {
    const Scene& scene;
    std::span<const TankId> seats;

    bool includes(TankId tank) const { return std::ranges::count(seats, tank) > 0; }

    /// Somebody who only watches is on every side.
    bool sidesWith(Team team) const {
        return seats.empty() || std::ranges::any_of(scene.players, [&](const ScenePlayer& player) {
                   return includes(player.seat) && player.team == team;
               });
    }

    bool won(const Event& end) const {
        const auto team = static_cast<Team>(end.detail);
        if (scene.status.mode == Mode::Coop) return team == Team::Gold;
        return team != Team::None ? sidesWith(team) : seats.empty() || includes(end.actor);
    }
};

/// What is heard the same all over the field.
std::optional<Cue> newsOf(const Event& event, const Audience& audience) {
    const auto ours = [&] { return audience.sidesWith(static_cast<Team>(event.detail)); };
    const auto onlyIf = [](bool heard, Cue cue) { return heard ? std::optional{cue} : std::nullopt; };
    switch (event.kind) {
    case EventKind::TankSpawning: return onlyIf(audience.includes(event.target), Cue::Spawn);
    case EventKind::TankDestroyed: return onlyIf(audience.includes(event.target), Cue::OwnLoss);
    case EventKind::ExtraLife: return onlyIf(audience.includes(event.target), Cue::ExtraLife);
    case EventKind::BaseHit: return onlyIf(ours(), Cue::BaseHit);
    case EventKind::BaseDestroyed: return Cue::BaseLoss;
    case EventKind::FlagTaken: return ours() ? Cue::FlagLost : Cue::FlagTaken;
    case EventKind::FlagDropped: return Cue::Back;
    case EventKind::FlagReturned: return Cue::FlagReturned;
    case EventKind::FlagCaptured: return ours() && !audience.seats.empty() ? Cue::Refuse : Cue::Captured;
    case EventKind::MatchStarted: return onlyIf(!audience.scene.status.warmUp, Cue::Start);
    case EventKind::MatchEnded: return audience.won(event) ? Cue::Victory : Cue::Defeat;
    default: return std::nullopt;
    }
}

/// What comes from a place.
std::optional<Cue> noiseOf(const Event& event, const Audience& audience) {
    switch (event.kind) {
    case EventKind::Fired: return audience.includes(event.actor) ? Cue::Shot : Cue::DistantShot;
    case EventKind::HitBrick: return Cue::Brick;
    case EventKind::HitWall:
    case EventKind::ShellCancelled: return Cue::Wall;
    case EventKind::HitTank:
    case EventKind::BaseHit: return Cue::Armour;
    case EventKind::HitShield: return Cue::Shield;
    case EventKind::TankDestroyed: return Cue::Explosion;
    case EventKind::PickupAppeared: return Cue::PickupAppeared;
    case EventKind::PickupTaken: return Cue::PickupTaken;
    default: return std::nullopt;
    }
}

void keepLoudest(std::vector<Heard>& heard, Heard sound) {
    if (sound.loudness <= 0) return;
    const auto same = std::ranges::find(heard, sound.cue, &Heard::cue);
    if (same == heard.end()) {
        heard.push_back(sound);
    } else if (sound.loudness > same->loudness) {
        *same = sound;
    }
}

} // namespace

Heard Hearing::from(Spot source, Cue cue, const Scene& scene) const {
    const auto panFor = [&](float x) { return std::clamp((source.x - x) / widestPanAt, -0.8F, 0.8F); };
    if (ears_.empty()) return {cue, 0.6F, panFor(spotOf(scene.terrain.size()).x / 2)};

    const auto distanceTo = [&](const Ear& ear) {
        return std::hypot(source.x - ear.place.x, source.y - ear.place.y);
    };
    const Ear& nearest = *std::ranges::min_element(ears_, {}, distanceTo);
    const float nearness =
        std::clamp((silentBeyond - distanceTo(nearest)) / (silentBeyond - fullWithin), 0.0F, 1.0F);
    return {cue, nearness * nearness, panFor(nearest.place.x)};
}

std::vector<Heard> Hearing::listen(std::span<const Event> events, const Scene& scene,
                                   std::span<const TankId> listeners) {
    const Audience audience{scene, listeners};
    std::erase_if(ears_, [&](const Ear& ear) { return !audience.includes(ear.seat); });
    for (const SceneTank& tank : scene.tanks) {
        if (!audience.includes(tank.id)) continue;
        std::erase_if(ears_, [&](const Ear& ear) { return ear.seat == tank.id; });
        ears_.push_back({tank.id, tank.centre});
    }

    std::vector<Heard> heard;
    const bool counting = scene.status.phase == MatchPhase::Countdown && !scene.status.warmUp;
    const int countdown = counting ? secondsOfCountdown(scene.status.phaseEnds - scene.tick) : 0;
    if (countdown > 0 && countdown != countdown_) heard.push_back({Cue::Count});
    countdown_ = countdown;

    for (const Event& event : events) {
        if (const auto news = newsOf(event, audience)) {
            keepLoudest(heard, {*news});
        } else if (const auto noise = noiseOf(event, audience)) {
            keepLoudest(heard, from(spotOf(event.position), *noise, scene));
        }
    }
    return heard;
}

} // namespace redoubt
