#include "client/desktop/play/net_graph.hpp"
#include "client/desktop/play/parts.hpp"
#include "client/desktop/ui/widgets.hpp"
#include "platform/exit_code.hpp"

namespace redoubt {
namespace {

MakePart partFor(const Game& game) {
    const SessionView& view = game.connection.view();
    if (view.state == SessionState::Ended) {
        return view.farewell && view.farewell->cause == Cause::Password ? passwordPart : failurePart;
    }
    if (!view.room) return view.state == SessionState::Joined && game.browsing ? roomsPart : connectingPart;
    if (view.room->stage == RoomStage::Lobby && !game.practising) return lobbyPart;
    if (!game.picture) return connectingPart;
    return view.room->stage == RoomStage::Results ? resultsPart : matchPart;
}

/// Keeps a game going under whatever lies over it, and hands input to the part that suits its state.
class GameScreen : public Screen {
public:
    GameScreen(AppContext& context, std::unique_ptr<Game> game) : Screen(context), game_(std::move(game)) {
        choosePart();
    }

    std::string title() const override { return part_->title(); }
    Backdrop backdrop() const override { return part_->backdrop(); }
    void interrupt() override { part_->interrupt(); }
    void back() override { part_->back(); }
    bool mayQuit() override {
        return mayEndGame(context(), *game_, [this] {
            close();
            context().askToQuit(); // An editor below may hold unsaved work.
        });
    }

    bool handle(const InputEvent& event) override {
        const auto bound = context().preferences.bindings.actionOf(event);
        // On a form, a key that works menus does only that, whatever it is bound to.
        const bool forForm = partKind_ != matchPart && menuCommandOf(event);
        return (inRoom() && bound && bound->down && !forForm && act(bound->action)) || part_->handle(event);
    }

    void update(const Moment& moment) override {
        // First, so that nothing opens over a game that is about to go.
        if (game_->leaving) return close();
        game_->connection.refresh();
        if (failedForGood()) context().ending = Ending{exitFailure, view().farewell->text};
        if (game_->kind == GameKind::Solo) pauseWhileAway(moment);
        present(moment);
        for (ChatLine& line : session().takeChat()) hear(std::move(line));
        game_->chat.advance(moment.seconds);
        graph_.note(session().takeSnapshotSamples(), view().stats, moment.now);

        choosePart();
        part_->update(moment);
    }

    void draw(Ui& ui) override {
        Canvas& canvas = ui.canvas();
        if (game_->picture && inRoom())
            game_->matchView.draw(canvas, canvas.bounds(), game_->picture->scene, game_->viewpoint);
        part_->draw(ui);
        if (!inRoom()) return;

        game_->chat.draw(canvas, partKind_ == matchPart);
        if (showsGraph_) graph_.draw(canvas, view());
        if (view().state == SessionState::Resuming) {
            const Rect box = canvas.bounds().centred({220, 26});
            canvas.panel(box);
            canvas.label("Connection lost. Reconnecting…", box,
                         {.colour = palette::warning, .align = Align::Centre});
        }
    }

private:
    ThreadedSession& session() const { return game_->connection.session(); }
    const SessionView& view() const { return game_->connection.view(); }
    bool inRoom() const { return part_->backdrop() == Backdrop::Nothing && game_->room() != nullptr; }

    bool act(Action action) {
        const bool chats =
            game_->kind != GameKind::Solo && (action == Action::Chat || action == Action::TeamChat);
        if (chats) openChatEntry(context(), *game_, action == Action::TeamChat);
        if (action == Action::NetGraph) showsGraph_ = !showsGraph_;
        if (action == Action::Menu) part_->back();
        return chats || action == Action::NetGraph || action == Action::Menu;
    }

    void hear(ChatLine line) {
        if (!line.from.empty()) context().speaker.play(Cue::Chat);
        if (game_->room() == nullptr) {
            context().notices.push_back(line.text); // Such as why a room cannot be entered.
        } else if (game_->kind != GameKind::Solo) {
            game_->chat.add(std::move(line));
        }
    }

    bool failedForGood() const {
        const Destination& destination = game_->connection.destination();
        if (!destination.quitOnFailure || game_->connection.everJoined() || !view().farewell) return false;
        return view().farewell->cause != Cause::Password || !destination.password.empty();
    }

    void pauseWhileAway(const Moment& moment) {
        if (!inRoom()) return;
        if (moment.onTop && !moment.attended()) openPauseMenu(context(), *game_);
        const bool away = !moment.onTop || !moment.attended();
        if (away != pauseSent_) game_->send(Pause{away});
        pauseSent_ = away;
    }

    void present(const Moment& moment) {
        Game& game = *game_;
        if (game.room() == nullptr) game.picture.reset();
        if (game.room() == nullptr || game.room()->stage != RoomStage::Lobby) game.practising = false;
        session().setPrediction(context().preferences.prediction);
        std::optional<Picture> picture = session().present();
        if (!picture || game.room() == nullptr) return;

        if (!game.picture || game.picture->matchNumber != picture->matchNumber) game.matchView.reset();
        game.picture = std::move(picture);
        game.viewpoint.ownSeats = game.room()->ownSeats;
        game.viewpoint.nameTags = context().preferences.nameTags;
        game.viewpoint.banners = partKind_ == matchPart && moment.onTop;

        const Scene& scene = game.picture->scene;
        game.matchView.notice(game.picture->events, scene);
        if (!pauseSent_ && !view().paused) game.matchView.advance(moment.seconds);
        const std::span<const TankId> followed{&game.viewpoint.followed,
                                               game.viewpoint.followed == nobody ? 0U : 1U};
        context().speaker.play(game.picture->events, scene,
                               game.viewpoint.ownSeats.empty() ? followed : game.connection.ownSeats());
        if (game.campaign) game.campaign->follow(scene, game.picture->matchNumber);
    }

    void choosePart() {
        const MakePart wanted = partFor(*game_);
        if (wanted == partKind_) return;
        if (part_) part_->interrupt();
        partKind_ = wanted;
        part_ = wanted(context(), *game_);
        focus = part_->focus;
    }

    std::unique_ptr<Game> game_;
    MakePart partKind_{};
    std::unique_ptr<GamePart> part_;
    NetGraph graph_;
    bool showsGraph_{};
    bool pauseSent_{};
};

} // namespace

void openGame(AppContext& context, std::unique_ptr<Game> game) {
    context.open<GameScreen>(std::move(game));
}

} // namespace redoubt
