#include "client/desktop/draw/camera.hpp"
#include "client/desktop/draw/field_painter.hpp"
#include "client/desktop/draw/kill_feed.hpp"
#include "client/desktop/draw/looks.hpp"
#include "client/desktop/draw/match_layout.hpp"
#include "client/desktop/draw/match_view.hpp"
#include "client/desktop/draw/overlays.hpp"
#include "client/desktop/draw/scoreboard.hpp"
#include "client/desktop/draw/terrain_painter.hpp"
#include "shared/random.hpp"
#include "tests/client/desktop/draw/raster.hpp"
#include "tests/support/observed_match.hpp"

#include <catch2/benchmark/catch_benchmark.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

namespace redoubt {
namespace {

/// Two players of deathmatch on open ground.
Scene duel() {
    return {.status = {.mode = Mode::Deathmatch, .phase = MatchPhase::Playing},
            .terrain = {26, 26},
            .tanks = {{.id = 0, .centre = {40, 40}}, {.id = 1, .centre = {120, 120}}},
            .players = {{.seat = 0, .name = "Ann"}, {.seat = 1, .name = "Bob"}}};
}

template <class Paint>
Bitmap painted(const Scene& scene, Paint paint) {
    Canvas canvas;
    canvas.begin({800, 600});
    paint(canvas, viewOf(scene.terrain, {0, 0, 416, 416}, 2));
    return rasterise(canvas);
}

Bitmap fieldOf(const Scene& scene, const Effects& effects = {}) {
    return painted(
        scene, [&](Canvas& canvas, const FieldView& view) { paintField(canvas, view, scene, effects, 0); });
}

Scene playOn(ObservedMatch& bots, MatchView& view, Tick ticks) {
    ReplayFrame frame;
    for (Tick tick = 0; tick < ticks; ++tick) {
        frame = bots.tick();
        view.notice(frame.events, frame.scene);
        view.advance(1.0 / ticksPerSecond);
    }
    return frame.scene;
}

TEST_CASE("terrain has no seams at any zoom or camera position") {
    Dice dice{1};
    Terrain terrain{60, 60};
    for (Tile& tile : terrain.tiles())
        tile = dice.percent(30) ? Tile::brick(dice.below(16)) : Tile{static_cast<Material>(dice.below(6))};
    Canvas canvas;
    for (int zoom = 1; zoom <= 10; ++zoom) {
        canvas.begin({401, 303});
        const Spot focus{230 + dice.below(1000) / 97.0F, 230 + dice.below(1000) / 97.0F};
        paintGround(canvas, viewOf(terrain, {0, 0, 401, 303}, zoom, focus), terrain);
        CHECK(std::ranges::all_of(rasterise(canvas).pixels, [](Colour pixel) { return pixel.alpha == 255; }));
    }
}

TEST_CASE("a pixel belongs to the tile that is drawn there") {
    const FieldView view = viewOf({40, 40}, {30, 20, 500, 400}, 3, {100.3F, 200.7F});
    for (const Cell cell : {Cell{0, 0}, Cell{-1, -2}, Cell{17, 39}}) {
        const Rect tile = view.toScreen(cell);
        CHECK(view.cellAt(tile.corner()) == cell);
        CHECK(view.cellAt(tile.corner() + tile.size() - Pixel{1, 1}) == cell);
    }
}

TEST_CASE("eroded brick shows only its standing pieces") {
    Scene scene = duel();
    const Bitmap bare = fieldOf(scene);
    scene.terrain.set({0, 0}, Tile::brick(0b1000));
    const Bitmap eroded = fieldOf(scene);
    CHECK(pixelsIn(eroded, {0, 0, 16, 8}) == pixelsIn(bare, {0, 0, 16, 8}));
    CHECK(pixelsIn(eroded, {8, 8, 8, 8}) != pixelsIn(bare, {8, 8, 8, 8}));
}

TEST_CASE("forest hides a tank, and its name from an opponent") {
    Scene scene = duel();
    for (Tile& tile : scene.terrain.tiles()) tile = Tile{Material::Forest};
    const auto tags = [&](std::vector<TankId> watched) {
        const Bitmap picture = painted(scene, [&](Canvas& canvas, const FieldView& view) {
            paintTags(canvas, view, scene, watched, true, 0);
        });
        return countDrawn(pixelsIn(picture, {200, 180, 80, 80}));
    };
    CHECK(tags({0}) == 0);
    CHECK(tags({1}) > 0);
    CHECK(tags({}) > 0);

    const std::vector<Colour> withTank = fieldOf(scene).pixels;
    scene.tanks.pop_back();
    const std::vector<Colour> without = fieldOf(scene).pixels;
    int showing = 0;
    for (std::size_t index = 0; index < without.size(); ++index)
        showing += withTank[index] == without[index] ? 0 : 1;
    CHECK(showing < 32 * 32 / 10);
}

TEST_CASE("a tank moves by screen pixels, not by the art's") {
    Scene scene = duel();
    const Bitmap before = fieldOf(scene);
    scene.tanks[0].centre.x += 0.5F;
    CHECK(pixelsIn(fieldOf(scene), {75, 76, 12, 12}) == pixelsIn(before, {74, 76, 12, 12}));
}

TEST_CASE("an explosion shows, and in time leaves nothing behind") {
    const Scene scene = duel();
    Effects effects;
    effects.notice({.kind = EventKind::TankDestroyed, .actor = 0, .target = 1, .position = {300, 300}},
                   scene);
    effects.advance(0.2);
    CHECK(fieldOf(scene, effects).pixels != fieldOf(scene).pixels);
    effects.advance(60);
    CHECK(fieldOf(scene, effects).pixels == fieldOf(scene).pixels);
}

TEST_CASE("the camera holds a driving tank still, and glides after a jump") {
    const Terrain terrain{128, 128};
    SceneTank tank{.centre = {400, 400}, .facing = Direction::Right};
    Camera camera;
    const auto onScreen = [&] {
        return camera.follow(&tank, terrain, {0, 0, 800, 600}, 3).toScreen(tank.centre);
    };
    for (int frame = 0; frame < 100; ++frame) {
        REQUIRE(onScreen() == Pixel{400, 300});
        tank.centre.x += 0.3125F;
        camera.advance(1.0 / 144);
    }
    tank.centre.x += 100;
    CHECK(onScreen().x > 600);
    camera.advance(1);
    CHECK(onScreen() == Pixel{400, 300});
}

TEST_CASE("the classic field shows whole, and the columns keep clear of any field") {
    const Pixel window =
        GENERATE(Pixel{800, 600}, Pixel{1280, 720}, Pixel{1920, 1080}, Pixel{1080, 1920}, Pixel{3840, 2160});
    Canvas canvas;
    canvas.begin(window);
    for (int tiles = 4; tiles <= maxFieldTiles; tiles += 2) {
        const MatchLayout layout =
            layOutMatch({tiles, tiles}, canvas.bounds(), canvas.scale(), tiles / 2 % 2 + 1);
        if (tiles <= 26) REQUIRE(layout.whole);
        if (layout.whole) REQUIRE(layout.field.width * canvas.scale() >= tiles * pixelsPerTile * layout.zoom);
        REQUIRE(layout.zoom >= 2);
        REQUIRE(layout.status.within(layout.field).empty());
        REQUIRE(layout.players.within(layout.field).empty());
        REQUIRE(layout.status.within(canvas.bounds()) == layout.status);
    }
}

TEST_CASE("a match in any mode, from any seat, is drawn inside its area") {
    const Mode mode = GENERATE(Mode::Coop, Mode::Deathmatch, Mode::Teams, Mode::Siege, Mode::Ctf);
    ObservedMatch bots{{.mode = mode, .seats = maxSeatsFor(mode), .timeLimit = 500}};
    MatchView view;
    Canvas canvas;
    const Rect area{5, 7, 380, 250};
    const std::vector<Viewpoint> viewpoints{
        {}, {.ownSeats = {0}}, {.ownSeats = {0, 1}, .scoreboard = true}, {.followed = 200}, {.hud = false}};
    for (int look = 0; look < 15; ++look) {
        canvas.begin({800, 600});
        view.draw(canvas, area, playOn(bots, view, 50), viewpoints[look % viewpoints.size()]);
        REQUIRE(canvas.vertices().size() > 600);
        REQUIRE(std::ranges::all_of(canvas.vertices(), [&](const sf::Vertex& vertex) {
            return (area * 2).inset(-1).contains(
                {static_cast<int>(vertex.position.x), static_cast<int>(vertex.position.y)});
        }));
    }
}

TEST_CASE("an empty scene or a tiny window is drawn without harm") {
    const Pixel window = GENERATE(Pixel{1, 1}, Pixel{90, 700}, Pixel{700, 20}, Pixel{800, 600});
    Canvas canvas;
    canvas.begin(window);
    for (const Scene& scene : {Scene{}, duel()})
        MatchView{}.draw(canvas, canvas.bounds(), scene, {.ownSeats = {0, 1}, .scoreboard = true});
    CHECK(countDrawn(rasterise(canvas).pixels) > 0);
}

TEST_CASE("the kill feed keeps the last few kills of players for a few seconds") {
    const Scene scene = duel();
    KillFeed feed;
    feed.notice({.kind = EventKind::TankDestroyed, .actor = 0, .target = 9, .detail = 1}, scene);
    CHECK(feed.lines().empty());
    for (int kill = 0; kill < 20; ++kill)
        feed.notice({.kind = EventKind::TankDestroyed, .actor = 1, .target = 0}, scene);
    CHECK(feed.lines().size() == 5);
    CHECK(feed.lines().back().actor.name == "Bob");
    CHECK(feed.lines().back().object.name == "Ann");
    feed.advance(6);
    CHECK(feed.lines().empty());
}

TEST_CASE("standings, outcomes and clocks read as they should") {
    Scene scene = duel();
    scene.players[0].deaths = 1;
    CHECK(rankedPlayers(scene).front()->name == "Bob");
    scene.players[0].score = 1;
    CHECK(rankedPlayers(scene).front()->name == "Ann");

    CHECK(outcomeText(scene) == "Draw");
    scene.status.winningSeat = 1;
    CHECK(outcomeText(scene) == "Bob wins");
    scene.status = {.mode = Mode::Coop, .winningTeam = Team::Teal};
    CHECK(outcomeText(scene) == "Game over");
    CHECK(clockText(247 * ticksPerSecond) == "4:07");
    CHECK(clockText(3847 * ticksPerSecond) == "1:04:07");
}

TEST_CASE("the time to build a frame of 64 players", "[.figures]") {
    ObservedMatch bots{{.mode = Mode::Deathmatch, .seats = 64}};
    MatchView view;
    const Scene scene = playOn(bots, view, 1500);
    REQUIRE(scene.terrain.columns() == maxFieldTiles);
    Canvas canvas;
    const auto build = [&](const Viewpoint& viewpoint) {
        canvas.begin({1920, 1080});
        view.draw(canvas, canvas.bounds(), scene, viewpoint);
        return canvas.vertices().size();
    };
    BENCHMARK("playing") {
        return build({.ownSeats = {0}});
    };
    BENCHMARK("the whole field under the scoreboard") {
        return build({.scoreboard = true});
    };
}

} // namespace
} // namespace redoubt
