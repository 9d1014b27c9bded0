#include "client/desktop/app/menu_match.hpp"

#include "levels/catalog.hpp"
#include "shared/random.hpp"

namespace redoubt {
namespace {

/// More than the arenas are meant for, so that there is a fight wherever the menu leaves a gap.
constexpr int bots = 20;
constexpr int arenaSeats = 8;
constexpr int killsToWin = 50;
/// Played unseen, so that the fight is on when the menu opens.
constexpr Tick headStart = 5 * ticksPerSecond;
constexpr int arenas = 4;

} // namespace

MenuMatch::MenuMatch(std::uint64_t seed) : seed_(seed) {
    start();
}

void MenuMatch::start() {
    seed_ = scramble(seed_);
    match_.emplace(usualLevel(Mode::Deathmatch, arenaSeats, static_cast<int>(seed_ % arenas), seed_),
                   Rules{.mode = Mode::Deathmatch, .seats = bots, .scoreLimit = killsToWin, .seed = seed_});
    world_ = startWorld(*match_);
    drivers_.clear();
    std::vector<SeatChange> joins;
    for (int index = 0; index < bots; ++index) {
        const auto seat = static_cast<TankId>(index);
        drivers_.emplace_back(seat, Skill::Normal, seed_);
        joins.push_back({seat, Occupant::Bot, Team::None, true});
    }
    tick(joins);
    while (world_.tick < headStart) tick();
    view_.reset();
}

void MenuMatch::advance(double seconds) {
    for (ticksDue_ += seconds * ticksPerSecond; ticksDue_ >= 1; ticksDue_ -= 1) tick();
    view_.advance(seconds);
    if (world_.standing.phase == MatchPhase::Over) start();
}

void MenuMatch::tick(std::span<const SeatChange> changes) {
    std::array<Input, bots> inputs;
    for (std::size_t seat = 0; seat < inputs.size(); ++seat)
        inputs[seat] = drivers_[seat].drive(world_, *match_);
    const World before = world_;
    step(world_, *match_, inputs, changes);

    previous_ = std::move(current_);
    current_ = sceneOf(world_, *match_);
    std::vector<Event> events;
    appendEvents(before, world_, *match_, events);
    view_.notice(events, current_);
}

void MenuMatch::draw(Canvas& canvas) {
    const Scene scene = blend(previous_, current_, static_cast<float>(ticksDue_));
    view_.draw(canvas, canvas.bounds(), scene, {.hud = false, .banners = false, .nameTags = false});
    canvas.fill(canvas.bounds(), palette::black.faded(0.55F));
}

} // namespace redoubt
