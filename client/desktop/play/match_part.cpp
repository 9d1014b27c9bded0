#include "client/desktop/draw/looks.hpp"
#include "client/desktop/input/held_actions.hpp"
#include "client/desktop/play/parts.hpp"
#include "client/desktop/ui/widgets.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace redoubt {
namespace {

/// How long the keys are named at the start of a game.
constexpr double keysShownFor = 6;

class MatchPart : public GamePart {
public:
    MatchPart(AppContext& context, Game& game) : GamePart(context, game), held_(game.players) {}

    std::string title() const override { return spectating() ? "Watching" : "Playing"; }

    void back() override {
        if (!std::exchange(game().practising, false)) openPauseMenu(context(), game());
    }

    void interrupt() override {
        held_.releaseAll();
        game().connection.session().releaseInputs();
        game().viewpoint.scoreboard = false;
    }

    bool handle(const InputEvent& event) override {
        const auto bound = context().preferences.bindings.actionOf(event);
        const auto* pointer = std::get_if<PointerEvent>(&event);
        if (pointer != nullptr && isFreshPress(event) && pointer->button == PointerButton::Right) {
            back();
        } else if (spectating() && isFreshPress(event)) {
            if (pointer != nullptr) follow(1);
            if (bound && drivesTank(bound->action))
                follow(bound->action == Action::Left || bound->action == Action::Up ? -1 : 1);
        }
        if (bound && bound->action != Action::FullScreen) {
            held_.apply(*bound);
            sendInputs();
            return true;
        }
        // B is next to the fire button, and must not stop the game.
        return !bound && std::holds_alternative<PadEvent>(event);
    }

    void update(const Moment& moment) override {
        sendInputs();
        if (moment.onTop) game().secondsPlayed += moment.seconds;
        if (playerAt(game().picture->scene, game().viewpoint.followed) == nullptr)
            game().viewpoint.followed = nobody;
    }

    void draw(Ui& ui) override {
        const std::string text = prompt();
        if (text.empty() || context().screens.top()->backdrop() != Backdrop::Nothing) return;
        Canvas& canvas = ui.canvas();
        const Rect foot = canvas.bounds().cutBottom(lineHeight + 2);
        canvas.fill(foot, palette::black.faded(0.75F));
        canvas.label(text, foot, {.align = Align::Centre});
    }

private:
    bool spectating() const { return game().connection.ownSeats().empty(); }

    void sendInputs() {
        for (int player = 0; player < game().players; ++player)
            game().connection.session().setInput(player, held_.inputOf(player));
        game().viewpoint.scoreboard = held_.holds(Action::Scoreboard);
    }

    /// Goes round the players, and through a view of everybody.
    void follow(int step) {
        game().viewpoint.followed = neighbourOf(game().viewpoint.followed, step, game().picture->scene);
    }

    std::string prompt() const {
        const auto key = [this](Action action) { return context().labelOf(action); };
        const std::string menu = context().usingPad ? key(Action::Menu) : "Esc";
        if (game().practising) return fmt::format("Practice · {} goes back to the lobby", menu);
        if (spectating()) {
            const bool waits = game().room() != nullptr && game().room()->waitingForSeat;
            return fmt::format("{} · {} and {} follow a player · {} menu",
                               waits ? "Waiting for a seat" : "Watching", key(Action::Left),
                               key(Action::Right), menu);
        }
        if (game().secondsPlayed > keysShownFor) return {};
        if (context().usingPad)
            return fmt::format("Stick drives · {} fires · {} menu", key(Action::Fire), menu);
        if (game().players > 1)
            return fmt::format("1: {}, {}  ·  2: {}, {}", steeringKeys(0), key(Action::Fire), steeringKeys(1),
                               context().labelOf(Action::Fire, 1));
        return fmt::format("{} drive · {} fires · {} scores · {} menu", steeringKeys(0), key(Action::Fire),
                           key(Action::Scoreboard), menu);
    }

    std::string steeringKeys(int player) const {
        const auto key = [&](Action action) { return context().labelOf(action, player); };
        return fmt::format("{} {} {} {}", key(Action::Up), key(Action::Left), key(Action::Down),
                           key(Action::Right));
    }

    HeldActions held_;
};

} // namespace

std::unique_ptr<GamePart> matchPart(AppContext& context, Game& game) {
    return std::make_unique<MatchPart>(context, game);
}

} // namespace redoubt
