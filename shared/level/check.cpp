#include "shared/level/check.hpp"

#include "shared/level/blocks.hpp"
#include "shared/level/layout.hpp"
#include "shared/level/legend.hpp"
#include "shared/level/reach.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace redoubt {
namespace {

bool hasMarker(const Level& level, MarkerKind kind, Team team) {
    return std::ranges::any_of(
        level.markers, [&](const Marker& marker) { return marker.kind == kind && marker.team == team; });
}

std::string_view nameOfPlace(const Marker& place, Mode mode) {
    if (mode == Mode::Coop && place.kind == MarkerKind::Base) return "base";
    return signOf(place.kind, mode == Mode::Coop ? Team::None : place.team).name;
}

bool stopsShells(const Terrain& terrain, Cell corner) {
    return std::ranges::any_of(tilesOfBlock(corner),
                               [&](Cell tile) { return terrain.at(tile).material() == Material::Concrete; });
}

/// Shells fly over water, so a tank need not get next to a base.
bool canBeHit(const Terrain& terrain, const Reach& reach, Cell base) {
    for (const Cell step : {Cell{0, -1}, Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}}) {
        for (Cell corner = base; !stopsShells(terrain, corner);
             corner = shifted(corner, step.column, step.row)) {
            if (reach.includes(corner)) return true;
        }
    }
    return false;
}

void findSurplusHomes(const Level& level, Mode mode, const std::vector<Marker>& places,
                      std::vector<Problem>& problems) {
    for (const Marker& home : places) {
        if (home.kind != MarkerKind::Base && home.kind != MarkerKind::Flag) continue;
        for (const Marker& marker : level.markers) {
            if (marker.kind != home.kind || marker.team != home.team || marker == home) continue;
            problems.push_back(
                {mode, marker.corner, fmt::format("there can be only one {}", nameOfPlace(home, mode))});
        }
    }
}

/// Markers never overlap, but default places do on a field that is too small for them.
void findOverlaps(const Terrain& terrain, Mode mode, const std::vector<Marker>& places,
                  std::vector<Problem>& problems) {
    Terrain taken{terrain.columns(), terrain.rows()};
    for (const Marker& place : places) {
        if (!isClearBlock(taken, place.corner)) {
            problems.push_back({mode, place.corner,
                                fmt::format("the field has no room for the {}", nameOfPlace(place, mode))});
        }
        fillBlock(taken, place.corner, Material::Concrete);
    }
}

void findCutOffPlaces(const Layout& layout, Mode mode, const std::vector<Marker>& places,
                      std::vector<Problem>& problems) {
    std::vector<Cell> bases;
    bases.reserve(layout.bases.size());
    for (const Place& base : layout.bases) bases.push_back(cornerOfBlock(base.centre));
    const auto cutOffFrom = [&](const Marker& start) {
        const Reach reach{layout.terrain, std::array{start.corner}, bases};
        std::vector<Marker> cutOff = places;
        std::erase_if(cutOff, [&](const Marker& place) {
            return place.kind == MarkerKind::Base ? canBeHit(layout.terrain, reach, place.corner)
                                                  : reach.includes(place.corner);
        });
        return cutOff;
    };

    // If the first spawn is the one that is walled in, say that, and not that everything else is.
    std::vector cutOff = cutOffFrom(places.front());
    if (!cutOff.empty() && cutOff.front().kind != MarkerKind::Base) {
        if (std::vector other = cutOffFrom(cutOff.front()); other.size() < cutOff.size()) cutOff = other;
    }
    for (const Marker& place : cutOff) {
        problems.push_back({mode, place.corner,
                            fmt::format("the {} is cut off by concrete or water", nameOfPlace(place, mode))});
    }
}

} // namespace

std::vector<Mode> intendedModes(const Level& level) {
    if (!level.modes.empty()) return level.modes;
    const auto has = [&](MarkerKind kind, Team team) { return hasMarker(level, kind, team); };
    const bool siege = has(MarkerKind::Base, Team::Teal);
    const bool coop = has(MarkerKind::EnemyEntry, Team::None) || !level.roster.empty() ||
                      (has(MarkerKind::Base, Team::Gold) && !siege);
    std::vector<Mode> modes;
    if (coop) modes.push_back(Mode::Coop);
    if (!coop && has(MarkerKind::Spawn, Team::None)) modes.push_back(Mode::Deathmatch);
    if (has(MarkerKind::Spawn, Team::Teal)) modes.push_back(Mode::Teams);
    if (siege) modes.push_back(Mode::Siege);
    if (has(MarkerKind::Flag, Team::Gold) || has(MarkerKind::Flag, Team::Teal)) modes.push_back(Mode::Ctf);
    if (modes.empty()) modes.push_back(Mode::Coop);
    return modes;
}

std::vector<Problem> problemsIn(const Level& level, Mode mode) {
    // Spawns for further seats are only ever put within reach of these.
    const Layout layout = layOut(level, mode, minSeatsFor(mode));
    const std::vector places = markersOf(layout);
    std::vector<Problem> problems;
    findOverlaps(layout.terrain, mode, places, problems);
    if (problems.empty()) findCutOffPlaces(layout, mode, places, problems);
    findSurplusHomes(level, mode, places, problems);
    return problems;
}

std::vector<Problem> problemsOf(const Level& level) {
    std::vector<Problem> problems;
    for (const Mode mode : intendedModes(level)) {
        const auto known = std::ssize(problems);
        for (const Problem& problem : problemsIn(level, mode)) {
            const auto isSame = [&](const Problem& other) {
                return other.corner == problem.corner && other.cause == problem.cause;
            };
            if (std::ranges::none_of(std::span{problems}.first(known), isSame)) problems.push_back(problem);
        }
    }
    return problems;
}

bool isPlayable(const Level& level, Mode mode) {
    const bool allowed = level.modes.empty() || std::ranges::find(level.modes, mode) != level.modes.end();
    return allowed && problemsIn(level, mode).empty();
}

std::vector<Mode> playableModes(const Level& level) {
    std::vector<Mode> modes;
    for (const Mode mode : allOf<Mode>()) {
        if (isPlayable(level, mode)) modes.push_back(mode);
    }
    return modes;
}

} // namespace redoubt
