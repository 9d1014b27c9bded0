#pragma once

#include "shared/events.hpp"
#include "shared/scene.hpp"
#include "shared/sim/step.hpp"

#include <tuple>

// What format 1 stores of each kind of thing, in order. Files depend on these lists and on the numbers of the
// enumerations: a new field or value goes at the end, under a new format number, and none is ever removed.

namespace redoubt::replay {

template <class Item>
inline constexpr std::tuple<> fieldsOf{};

template <>
inline constexpr auto fieldsOf<SceneTank> =
    std::tuple{&SceneTank::centre,   &SceneTank::facing,  &SceneTank::moving, &SceneTank::spawning,
               &SceneTank::shielded, &SceneTank::stunned, &SceneTank::health, &SceneTank::stars,
               &SceneTank::flashing, &SceneTank::kind,    &SceneTank::team};
template <>
inline constexpr auto fieldsOf<SceneShell> =
    std::tuple{&SceneShell::centre, &SceneShell::direction, &SceneShell::power};
template <>
inline constexpr auto fieldsOf<ScenePickup> = std::tuple{&ScenePickup::centre, &ScenePickup::kind};
template <>
inline constexpr auto fieldsOf<SceneBase> =
    std::tuple{&SceneBase::centre, &SceneBase::team, &SceneBase::health, &SceneBase::fullHealth};
template <>
inline constexpr auto fieldsOf<SceneFlag> =
    std::tuple{&SceneFlag::centre, &SceneFlag::home, &SceneFlag::team, &SceneFlag::carrier};
template <>
inline constexpr auto fieldsOf<ScenePlayer> =
    std::tuple{&ScenePlayer::score, &ScenePlayer::kills, &ScenePlayer::deaths,
               &ScenePlayer::lives, &ScenePlayer::stars, &ScenePlayer::tally,
               &ScenePlayer::name,  &ScenePlayer::team,  &ScenePlayer::occupant};
template <>
inline constexpr auto fieldsOf<SceneStatus> =
    std::tuple{&SceneStatus::enemiesLeft, &SceneStatus::teamScores, &SceneStatus::phase,
               &SceneStatus::phaseSince,  &SceneStatus::phaseEnds,  &SceneStatus::winningTeam,
               &SceneStatus::winningSeat, &SceneStatus::mode,       &SceneStatus::levelName,
               &SceneStatus::stage,       &SceneStatus::warmUp,     &SceneStatus::scoreLimit};
template <>
inline constexpr auto fieldsOf<Event> =
    std::tuple{&Event::kind,   &Event::entity, &Event::position, &Event::actor,
               &Event::target, &Event::detail, &Event::tick};

template <>
inline constexpr auto fieldsOf<Rules> =
    std::tuple{&Rules::mode,       &Rules::difficulty, &Rules::seats,  &Rules::stage,
               &Rules::scoreLimit, &Rules::timeLimit,  &Rules::warmUp, &Rules::seed};
template <>
inline constexpr auto fieldsOf<Input> = std::tuple{&Input::steering, &Input::fire};
template <>
inline constexpr auto fieldsOf<Progress> = std::tuple{&Progress::score, &Progress::lives, &Progress::stars};
template <>
inline constexpr auto fieldsOf<SeatChange> =
    std::tuple{&SeatChange::seat, &SeatChange::occupant, &SeatChange::team, &SeatChange::newcomer,
               &SeatChange::progress};

/// The last value of each enumeration.
template <class Enum>
inline constexpr auto lastOf = static_cast<Enum>(countOf<Enum> - 1);
template <>
inline constexpr auto lastOf<Direction> = Direction::Left;
template <>
inline constexpr auto lastOf<Steering> = Steering::Left;
template <>
inline constexpr auto lastOf<ShellPower> = ShellPower::ClearsForest;
template <>
inline constexpr auto lastOf<Occupant> = Occupant::Away;
template <>
inline constexpr auto lastOf<MatchPhase> = MatchPhase::Over;
template <>
inline constexpr auto lastOf<EventKind> = EventKind::MatchEnded;

} // namespace redoubt::replay
