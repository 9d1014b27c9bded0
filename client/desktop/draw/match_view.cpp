#include "client/desktop/draw/match_view.hpp"

#include "client/desktop/draw/camera.hpp"
#include "client/desktop/draw/field_painter.hpp"
#include "client/desktop/draw/hud.hpp"
#include "client/desktop/draw/kill_feed.hpp"
#include "client/desktop/draw/looks.hpp"
#include "client/desktop/draw/match_layout.hpp"
#include "client/desktop/draw/overlays.hpp"
#include "client/desktop/draw/scoreboard.hpp"

#include <cmath>

namespace redoubt {
namespace {

constexpr std::size_t mostCameras = 2;
constexpr Pixel feedSize{150, 3 * (lineHeight + 1)}; ///< Over the field, where a column has no room for it.
constexpr int dividerWidth = 4;
constexpr int leastFeedWidth = 108;

std::vector<TankId> watchedIn(const Viewpoint& viewpoint) {
    std::vector<TankId> seats = viewpoint.ownSeats;
    if (seats.size() > mostCameras) seats.resize(mostCameras);
    if (seats.empty() && viewpoint.followed != nobody) seats.push_back(viewpoint.followed);
    return seats;
}

/// For somebody who follows nobody, or who is out of lives: the best player still in the game.
TankId cameraTarget(const Scene& scene, TankId wanted) {
    const auto inGame = [&](const ScenePlayer* player) {
        return player != nullptr && (scene.status.mode != Mode::Coop || player->lives > 0);
    };
    if (inGame(playerAt(scene, wanted))) return wanted;
    const auto players = rankedPlayers(scene);
    const auto best = std::ranges::find_if(players, inGame);
    return best == players.end() ? nobody : (*best)->seat;
}

/// Whether `area` of the screen would hide a watched tank, or what is about to hit it.
bool isNearAny(Rect area, const Scene& scene, std::span<const FieldView> views,
               std::span<const TankId> watched) {
    for (std::size_t index = 0; index < watched.size(); ++index) {
        const FieldView& view = views[index % views.size()];
        const SceneTank* tank = tankWith(scene, watched[index]);
        if (tank != nullptr &&
            area.inset(-3 * pixelsPerBlock * view.zoom).contains(view.toScreen(tank->centre)))
            return true;
    }
    return false;
}

/// The least zoom at which the field leaves none of `area` bare.
int coveringZoom(const Terrain& terrain, Rect area) {
    const auto covering = [](int room, int tiles) {
        return (room - 1) / (std::max(1, tiles) * pixelsPerTile) + 1;
    };
    return std::max(covering(area.width, terrain.columns()), covering(area.height, terrain.rows()));
}

} // namespace

struct MatchView::State {
    Effects effects;
    KillFeed feed;
    std::array<Camera, mostCameras> cameras;
    double seconds{};

    std::vector<FieldView> viewsOf(const Scene& scene, const MatchLayout& layout, int scale,
                                   std::span<const TankId> watched) {
        Rect area = layout.field * scale;
        if (layout.whole) return {viewOf(scene.terrain, area, layout.zoom)};

        const auto follow = [&](std::size_t index, Rect part, int zoom) {
            const TankId target = cameraTarget(scene, index < watched.size() ? watched[index] : nobody);
            return cameras.at(index).follow(tankWith(scene, target), scene.terrain, part, zoom);
        };
        if (watched.size() < 2) return {follow(0, area, layout.zoom)};

        const int half = (area.width - dividerWidth * scale) / 2;
        const int zoom = std::max(std::min(2, layout.zoom), layout.zoom * 3 / 4);
        return {follow(0, area.cutLeft(half), zoom), follow(1, area.cutRight(half), zoom)};
    }

    void drawColumns(Canvas& canvas, const Scene& scene, MatchLayout layout, std::span<const FieldView> views,
                     std::span<const TankId> watched) const {
        drawStatusBox(canvas, layout.status, scene);
        if (!layout.whole) {
            const int width = layout.status.width - 6;
            const int height =
                std::min(width, width * scene.terrain.rows() / std::max(1, scene.terrain.columns()));
            const Rect box = drawHudBox(canvas, layout.status, height - 2);
            paintMinimap(canvas, box.centred({width, height}), scene, views, watched);
        }

        const bool twoColumns = !layout.players.empty();
        Rect& column = twoColumns ? layout.players : layout.status;
        for (const TankId seat : watched) {
            if (const ScenePlayer* player = playerAt(scene, seat))
                drawPlayerBox(canvas, column, scene, *player);
        }
        drawLeadersBox(canvas, column, scene, watched);

        if (layout.status.height >= feedSize.y && layout.status.width >= leastFeedWidth) {
            feed.draw(canvas, layout.status, Align::Left);
            return;
        }
        const Rect corner = layout.field.inset(4).cutRight(feedSize.x).cutTop(feedSize.y);
        const bool inTheWay = isNearAny(corner * canvas.scale(), scene, views, watched);
        feed.draw(canvas, corner, Align::Right, inTheWay ? 0.2F : 1);
    }
};

MatchView::MatchView() : state_(std::make_unique<State>()) {}
MatchView::MatchView(MatchView&&) noexcept = default;
MatchView& MatchView::operator=(MatchView&&) noexcept = default;
MatchView::~MatchView() = default;

void MatchView::notice(std::span<const Event> events, const Scene& scene) {
    for (const Event& event : events) {
        state_->effects.notice(event, scene);
        state_->feed.notice(event, scene);
    }
}

void MatchView::advance(double seconds) {
    constexpr double animationsRepeat = 3600; // Keeps frame numbers small however long it runs.
    state_->seconds = std::fmod(state_->seconds + seconds, animationsRepeat);
    state_->effects.advance(seconds);
    state_->feed.advance(seconds);
    for (Camera& camera : state_->cameras) camera.advance(seconds);
}

void MatchView::reset() {
    *state_ = {};
}

void MatchView::draw(Canvas& canvas, Rect area, const Scene& scene, const Viewpoint& viewpoint) {
    const Canvas::Clip clip{canvas, area};
    const int scale = canvas.scale();
    const std::vector<TankId> watched = watchedIn(viewpoint);
    if (!viewpoint.hud) {
        const int zoom = std::max(scale, coveringZoom(scene.terrain, area * scale));
        const FieldView view = state_->cameras.front().follow(tankWith(scene, viewpoint.followed),
                                                              scene.terrain, area * scale, zoom);
        paintField(canvas, view, scene, state_->effects, state_->seconds);
        return;
    }

    const MatchLayout layout = layOutMatch(scene.terrain, area, scale, watched.size());
    std::vector<FieldView> views = state_->viewsOf(scene, layout, scale, watched);
    for (FieldView& view : views) {
        view.origin = view.origin + state_->effects.shake() * view.zoom;
        paintField(canvas, view, scene, state_->effects, state_->seconds);
        paintTags(canvas, view, scene, watched, viewpoint.nameTags && view.zoom > 1, state_->seconds);
    }
    if (views.size() > 1) {
        const Rect divider =
            (layout.field * scale).centred({dividerWidth * scale / 2, layout.field.height * scale});
        canvas.fillScreen(divider, palette::dim);
    }
    state_->drawColumns(canvas, scene, layout, views, watched);
    if (viewpoint.banners) drawBanner(canvas, layout.field, scene);
    if (!viewpoint.scoreboard) return;
    canvas.fill(area, palette::shade.faded(0.6F));
    drawScoreboard(canvas, area, scene, watched);
}

} // namespace redoubt
