#pragma once

#include "shared/match.hpp"
#include "shared/random.hpp"
#include "shared/sim/step.hpp"

#include <vector>

namespace redoubt {

/// A match on scattered terrain, with players who press keys, come and go at random. It follows from the
/// rules' seed alone, and needs neither level files nor bots.
struct RandomPlay {
    RandomPlay(const Rules& rules, int blocks)
        : dice(rules.seed), match(scatteredLevel(dice, blocks), rules), world(startWorld(match)),
          inputs(rules.seats) {
        changes.reserve(inputs.size());
    }

    static Level scatteredLevel(Dice& dice, int blocks) {
        Level level{.terrain = {blocks * tilesPerBlock, blocks * tilesPerBlock}};
        constexpr std::array materials{Material::Brick, Material::Brick, Material::Concrete, Material::Forest,
                                       Material::Water, Material::Snow,  Material::Snow};
        for (Tile& tile : level.terrain.tiles()) {
            if (dice.percent(14)) tile = Tile{materials[dice.below(materials.size())]};
        }
        level.roster.resize(40);
        for (TankKind& kind : level.roster)
            kind = static_cast<TankKind>(dice.between(1, countOf<TankKind> - 1));
        return level;
    }

    void playTick() {
        changes.clear();
        for (std::size_t seat = 0; seat < inputs.size(); ++seat) {
            if (dice.percent(5)) inputs[seat] = {static_cast<Steering>(dice.below(5)), dice.percent(40)};
            if (world.tick == 0 || dice.below(1500) == 0)
                changes.push_back(anyChange(static_cast<TankId>(seat)));
        }
        step(world, match, inputs, changes);
    }

    /// The first two seats stay, on different teams, so that the match does not end for want of opponents.
    SeatChange anyChange(TankId seat) {
        const bool stays = seat < 2 || world.tick == 0;
        return {.seat = seat,
                .occupant = stays ? Occupant::Person : static_cast<Occupant>(dice.below(4)),
                .team = (stays ? seat % 2 == 0 : dice.percent(50)) ? Team::Gold : Team::Teal,
                .newcomer = dice.percent(50),
                .progress = {.lives = 9, .stars = static_cast<std::uint8_t>(dice.below(maxStars + 1))}};
    }

    Dice dice;
    Match match;
    World world;
    std::vector<Input> inputs;
    std::vector<SeatChange> changes;
};

} // namespace redoubt
