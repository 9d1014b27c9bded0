#include "client/desktop/draw/looks.hpp"

#include <fmt/core.h>

namespace redoubt {
namespace {

constexpr int playerLiveries = 8;
constexpr std::size_t grades = maxStars + 1;

constexpr std::array<std::string_view, grades> roundTurrets{"player-0", "player-1", "player-2", "player-3",
                                                            "player-4"};
constexpr std::array<std::string_view, grades> ringedTurrets{"ringed-0", "ringed-1", "ringed-2", "ringed-3",
                                                             "ringed-4"};

} // namespace

Livery liveryOf(Mode mode, Team team, TankId seat) {
    return hasTwoTeams(mode) ? liveryOf(team) : static_cast<Livery>(seat % playerLiveries);
}

Livery liveryOf(Team team) {
    if (team == Team::None) return Livery::White;
    return team == Team::Gold ? Livery::Gold : Livery::Teal;
}

Colour colourOf(const ScenePlayer& player, Mode mode) {
    return colourOf(liveryOf(mode, player.team, player.seat));
}

Sprite playerSprite(Livery livery, Team team, int stars, int frame) {
    const auto& names = team == Team::Teal ? ringedTurrets : roundTurrets;
    return spriteNamed(names[std::clamp(stars, 0, maxStars)], frame, livery);
}

Sprite enemySprite(TankKind kind, int frame, bool flashing) {
    if (kind == TankKind::Player) return playerSprite(Livery::Gold, Team::None, 0, frame);
    const Livery usual = kind == TankKind::Armour ? Livery::Sand : Livery::Steel;
    const bool red = (kind == TankKind::Boss) != flashing;
    return spriteNamed(nameOf(kind), frame, red ? Livery::Red : usual);
}

Sprite flagSprite(Team team, int frame) {
    return spriteNamed(team == Team::Teal ? "ringed-flag" : "flag", frame, liveryOf(team));
}

Sprite spriteOf(PowerUp kind) {
    return spriteNamed(fmt::format("power-up-{}", nameOf(kind)));
}

Sprite badgeOf(Team team) {
    return spriteNamed("badge", static_cast<int>(team));
}

std::string_view titleOf(Mode mode) {
    constexpr auto titles = textsFor<Mode>("Co-op", "Deathmatch", "Team battle", "Siege", "Capture the flag");
    return titles.at(static_cast<std::size_t>(mode));
}

std::string_view titleOf(Team team) {
    constexpr auto titles = textsFor<Team>("No team", "Gold", "Teal");
    return titles.at(static_cast<std::size_t>(team));
}

std::string clockText(Tick ticks) {
    const int seconds = std::max(0, ticks) / ticksPerSecond;
    if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

const ScenePlayer* playerAt(const Scene& scene, TankId seat) {
    const auto found = std::ranges::find(scene.players, seat, &ScenePlayer::seat);
    return found == scene.players.end() ? nullptr : &*found;
}

const SceneTank* tankWith(const Scene& scene, TankId id) {
    const auto found = std::ranges::find(scene.tanks, id, &SceneTank::id);
    return found == scene.tanks.end() ? nullptr : &*found;
}

TankId neighbourOf(TankId seat, int step, const Scene& scene) {
    const auto count = std::ssize(scene.players);
    const auto index = std::ranges::find(scene.players, seat, &ScenePlayer::seat) - scene.players.begin();
    const auto next = (index + step + count + 1) % (count + 1);
    return next == count ? nobody : scene.players[next].seat;
}

} // namespace redoubt
