#include "shared/level/layout.hpp"

#include "shared/level/blocks.hpp"
#include "shared/level/reach.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <optional>
#include <utility>

namespace redoubt {
namespace {

using Corners = std::vector<Cell>;

/// A deathmatch on a level without spawns gets at least this many, to have a safe one to offer.
constexpr int usualDeathmatchSpawns = 8;

int squaredDistance(Cell one, Cell other) {
    const int across = one.column - other.column;
    const int down = one.row - other.row;
    return across * across + down * down;
}

/// A level's field, on which places are claimed one by one.
class Site {
public:
    explicit Site(const Level& level)
        : level_(level), terrain_(level.terrain), claimed_(terrain_.tiles().size()) {
        for (const Marker& marker : level.markers) claim(marker.corner);
    }

    const Terrain& terrain() const { return terrain_; }

    Corners marked(MarkerKind kind, std::initializer_list<Team> teams) const {
        Corners corners;
        for (const Marker& marker : level_.markers) {
            if (marker.kind == kind && std::ranges::find(teams, marker.team) != teams.end())
                corners.push_back(marker.corner);
        }
        return corners;
    }

    /// Clears the free block that is nearest to `wish`. On a field without one, places have to overlap.
    Cell makePlace(Cell wish) {
        const Cell corner = isFree(wish) ? wish : nearestFree(wish).value_or(wish);
        claim(corner);
        return corner;
    }

    Corners makePlaces(std::span<const Cell> wishes) {
        Corners corners;
        for (const Cell wish : wishes) corners.push_back(makePlace(wish));
        return corners;
    }

    /// Of brick, on those tiles around a place where a tank could drive and no other place is.
    void buildWall(Cell corner) {
        for (int row = -1; row <= tilesPerBlock; ++row) {
            for (int column = -1; column <= tilesPerBlock; ++column) {
                const Cell tile = shifted(corner, column, row);
                if (!terrain_.at(tile).blocksTanks() && !isClaimed(tile))
                    terrain_.set(tile, Tile{Material::Brick});
            }
        }
    }

    /// Adds spawns on open ground close to those there are. Teal searches the field turned by half, so
    /// that both teams get the same places on a symmetric one.
    void addNearby(Corners& spawns, std::size_t wanted, const Corners& bases, Team team) {
        if (spawns.size() >= wanted) return;
        Terrain view = terrain_;
        Corners starts = spawns;
        Corners obstacles = bases;
        const auto turned = [&](Cell corner) {
            return team == Team::Teal ? turnedBlock(terrain_, corner) : corner;
        };
        if (team == Team::Teal) {
            std::ranges::reverse(view.tiles());
            std::ranges::transform(starts, starts.begin(), turned);
            std::ranges::transform(obstacles, obstacles.begin(), turned);
        }
        const Reach reach{view, starts, obstacles};
        for (const Cell seen : reach.blocks()) {
            const Cell corner = turned(seen);
            if (!isOpen(corner) || !isApart(corner)) continue;
            claim(corner);
            spawns.push_back(corner);
            if (spawns.size() == wanted) return;
        }
    }

    /// Adds spawns on open ground, each as far as can be from those before it.
    void addScattered(Corners& spawns, std::size_t wanted) {
        if (spawns.size() >= wanted) return;
        struct Candidate {
            Cell corner;
            int clearance = std::numeric_limits<int>::max();
        };
        std::vector<Candidate> candidates;
        const Reach reach{terrain_, spawns};
        for (const Cell corner : reach.blocks()) {
            const bool aligned = corner.column % tilesPerBlock == 0 && corner.row % tilesPerBlock == 0;
            if (aligned && isOpen(corner)) candidates.push_back({corner});
        }
        for (std::size_t measured = 0; spawns.size() < wanted && !candidates.empty();) {
            for (; measured < spawns.size(); ++measured) {
                for (Candidate& candidate : candidates) {
                    candidate.clearance =
                        std::min(candidate.clearance, squaredDistance(candidate.corner, spawns[measured]));
                }
            }
            const auto farthest = std::ranges::max_element(candidates, {}, &Candidate::clearance);
            spawns.push_back(farthest->corner);
            claim(farthest->corner);
            candidates.erase(farthest);
        }
    }

private:
    bool isClaimed(Cell tile) const {
        return terrain_.contains(tile) && claimed_[tile.row * terrain_.columns() + tile.column];
    }

    bool isFree(Cell corner) const {
        return std::ranges::none_of(tilesOfBlock(corner), [this](Cell tile) { return isClaimed(tile); });
    }

    bool isOpen(Cell corner) const { return isClearBlock(terrain_, corner) && isFree(corner); }

    /// Two tiles from every other place, so that a tank can pass between them.
    bool isApart(Cell corner) const {
        return std::ranges::none_of(places_,
                                    [&](Cell place) { return blocksOverlap(place, corner, tilesPerBlock); });
    }

    std::optional<Cell> nearestFree(Cell wish) const {
        std::optional<Cell> nearest;
        for (int row = 0; row + 1 < terrain_.rows(); ++row) {
            for (int column = 0; column + 1 < terrain_.columns(); ++column) {
                const Cell corner{column, row};
                const bool nearer =
                    !nearest || squaredDistance(corner, wish) < squaredDistance(*nearest, wish);
                if (nearer && isFree(corner)) nearest = corner;
            }
        }
        return nearest;
    }

    void claim(Cell corner) {
        places_.push_back(corner);
        fillBlock(terrain_, corner, Material::Empty);
        for (const Cell tile : tilesOfBlock(corner)) {
            if (terrain_.contains(tile)) claimed_[tile.row * terrain_.columns() + tile.column] = true;
        }
    }

    const Level& level_;
    Terrain terrain_;
    std::vector<bool> claimed_;
    Corners places_;
};

void addPlaces(std::vector<Place>& places, const Corners& corners, Team team) {
    for (const Cell corner : corners) places.push_back({blockCentre(corner), team});
}

/// A team's marker of `kind`, or else its other kind of home: a flag stands in for a base and the reverse.
std::optional<Cell> markedHome(const Site& site, MarkerKind kind, Team team) {
    for (const MarkerKind each : {kind, MarkerKind::Base, MarkerKind::Flag}) {
        if (const Corners corners = site.marked(each, {team}); !corners.empty()) return corners.front();
    }
    return std::nullopt;
}

/// The level's own place for a base or flag, or else a walled one at `wish`.
Cell makeHome(Site& site, MarkerKind kind, Team team, Cell wish) {
    if (const std::optional home = markedHome(site, kind, team)) return *home;
    const Cell home = site.makePlace(wish);
    site.buildWall(home);
    return home;
}

void layOutCoop(Site& site, int seats, Layout& layout) {
    const Corners bases{makeHome(site, MarkerKind::Base, Team::Gold, classicBase(site.terrain()))};
    addPlaces(layout.bases, bases, Team::Gold);

    Corners entries = site.marked(MarkerKind::EnemyEntry, {Team::None});
    if (entries.empty()) entries = site.makePlaces(classicEntries(site.terrain()));
    std::ranges::sort(entries, {}, [](Cell entry) { return std::pair{entry.column, entry.row}; });
    for (const Cell entry : entries) layout.enemyEntries.push_back(blockCentre(entry));

    Corners spawns = site.marked(MarkerKind::Spawn, {Team::None, Team::Gold});
    if (spawns.empty()) spawns = site.makePlaces(classicSpawns(site.terrain(), bases.front()));
    site.addNearby(spawns, seats, bases, Team::Gold);
    addPlaces(layout.spawns, spawns, Team::Gold);
}

void layOutDeathmatch(Site& site, int seats, Layout& layout) {
    Corners spawns = site.marked(MarkerKind::Spawn, {Team::None});
    if (spawns.empty()) spawns = site.marked(MarkerKind::Spawn, {Team::Gold, Team::Teal});
    if (spawns.empty()) {
        const Cell first = classicSpawns(site.terrain(), classicBase(site.terrain())).front();
        spawns = site.makePlaces(std::array{first, turnedBlock(site.terrain(), first)});
        seats = std::max(seats, usualDeathmatchSpawns);
    }
    site.addScattered(spawns, seats);
    addPlaces(layout.spawns, spawns, Team::None);
}

/// Gold's, then Teal's. Teal's are in reverse reading order, which pairs them with Gold's on a symmetric
/// field. A team without spawns takes those for anybody; if both do, Gold has the later half.
std::array<Corners, 2> markedTeamSpawns(const Site& site) {
    Corners gold = site.marked(MarkerKind::Spawn, {Team::Gold});
    Corners teal = site.marked(MarkerKind::Spawn, {Team::Teal});
    const Corners anybody = site.marked(MarkerKind::Spawn, {Team::None});
    if (gold.empty() && teal.empty()) {
        const auto half = std::ssize(anybody) / 2;
        teal.assign(anybody.begin(), anybody.begin() + half);
        gold.assign(anybody.end() - (half == 0 ? std::ssize(anybody) : half), anybody.end());
    } else if (gold.empty() || teal.empty()) {
        (gold.empty() ? gold : teal) = anybody;
    }
    std::ranges::reverse(teal);
    return {gold, teal};
}

void layOutTeams(Site& site, Mode mode, int seats, Layout& layout) {
    const Terrain& terrain = site.terrain();
    const MarkerKind kind = mode == Mode::Ctf ? MarkerKind::Flag : MarkerKind::Base;
    const std::optional markedTeal = markedHome(site, kind, Team::Teal);
    Cell goldHome = markedHome(site, kind, Team::Gold)
                        .value_or(markedTeal ? turnedBlock(terrain, *markedTeal) : classicBase(terrain));
    Cell tealHome = markedTeal.value_or(turnedBlock(terrain, goldHome));
    if (mode == Mode::Siege || mode == Mode::Ctf) {
        goldHome = makeHome(site, kind, Team::Gold, goldHome);
        tealHome = makeHome(site, kind, Team::Teal, tealHome);
        std::vector<Place>& homes = mode == Mode::Ctf ? layout.flags : layout.bases;
        homes = {{blockCentre(goldHome), Team::Gold}, {blockCentre(tealHome), Team::Teal}};
    }

    auto [gold, teal] = markedTeamSpawns(site);
    if (gold.empty()) gold = site.makePlaces(classicSpawns(terrain, goldHome));
    if (teal.empty()) {
        const auto [left, right] = classicSpawns(terrain, tealHome);
        teal = site.makePlaces(std::array{right, left});
    }
    const Corners bases = mode == Mode::Siege ? Corners{goldHome, tealHome} : Corners{};
    site.addNearby(gold, (seats + 1) / 2, bases, Team::Gold);
    site.addNearby(teal, (seats + 1) / 2, bases, Team::Teal);
    addPlaces(layout.spawns, gold, Team::Gold);
    addPlaces(layout.spawns, teal, Team::Teal);
}

} // namespace

Layout layOut(const Level& level, Mode mode, int seats) {
    seats = std::clamp(seats, 1, maxSeats);
    Site site{level};
    Layout layout;
    if (mode == Mode::Coop) {
        layOutCoop(site, seats, layout);
    } else if (!hasTwoTeams(mode)) {
        layOutDeathmatch(site, seats, layout);
    } else {
        layOutTeams(site, mode, seats, layout);
    }
    layout.terrain = site.terrain();
    return layout;
}

} // namespace redoubt
