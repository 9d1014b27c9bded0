#include "client/desktop/app/dialogs.hpp"
#include "client/desktop/forms/options.hpp"
#include "client/desktop/play/parts.hpp"
#include "client/desktop/ui/widgets.hpp"

#include <algorithm>

namespace redoubt {
namespace {

class PauseMenu : public GamePart {
public:
    using GamePart::GamePart;

    std::string title() const override { return game().kind == GameKind::Solo ? "Paused" : "Menu"; }
    Backdrop backdrop() const override { return Backdrop::ScreenBelow; }

    bool handle(const InputEvent& event) override {
        const auto bound = context().preferences.bindings.actionOf(event);
        if (bound && bound->down && bound->action == Action::Menu && !menuCommandOf(event)) close();
        return closed();
    }

    void update(const Moment& /*moment*/) override {
        if (game().room() == nullptr || game().connection.view().state == SessionState::Ended) close();
    }

    void draw(Ui& ui) override {
        Canvas& canvas = ui.canvas();
        const std::vector<DialogAnswer> entries = entriesNow();
        const std::string note = noteNow();
        const int width = game().kind == GameKind::Solo ? 130 : 170;
        const int noteHeight =
            note.empty() ? 0 : lineHeight * static_cast<int>(canvas.wrap(note, width).size()) + 2;
        Rect body = drawPage(canvas, title(),
                             {width, static_cast<int>(entries.size()) * (rowHeight + rowGap) + noteHeight});
        for (const DialogAnswer& entry : entries)
            addButton(ui, cutRow(body), {entry.label, {}, entry.action != nullptr}, entry.action);
        body.cutTop(2);
        drawParagraph(canvas, body, note, {.colour = palette::dim, .align = Align::Centre});
    }

private:
    std::string noteNow() const {
        if (game().kind == GameKind::Solo) return {};
        return game().kind == GameKind::Hosted ? "The match goes on. Friends can join at " + game().addresses
                                               : "The match goes on.";
    }

    std::function<void()> thenClose(std::function<void()> action) {
        return [this, action = std::move(action)] {
            action();
            close();
        };
    }

    std::vector<DialogAnswer> entriesNow() {
        std::vector<DialogAnswer> entries{{"Resume", [this] { close(); }}};
        const RoomState* room = game().room();
        if (room != nullptr && game().kind != GameKind::Solo) addSeatEntries(entries, *room);
        if (game().kind == GameKind::Joined) {
            entries.push_back({"Change room", thenClose([this] {
                                   game().browsing = true;
                                   game().send(LeaveRoom{});
                               })});
        }
        entries.push_back({"Options", [this] { openOptions(context(), Backdrop::ScreenBelow); }});
        entries.push_back({"Leave the game", [this] { leaveGame(context(), game()); }});
        return entries;
    }

    void addSeatEntries(std::vector<DialogAnswer>& entries, const RoomState& room) {
        const bool plays = !room.ownSeats.empty() || room.waitingForSeat;
        entries.push_back(
            {plays ? "Watch" : "Take a seat", thenClose([this, plays] { game().send(Spectate{plays}); })});
        if (!hasTwoTeams(room.options.mode)) return;
        for (int player = 0; player < game().players; ++player) {
            entries.push_back({player == 0 ? "Change team" : "Change player 2's team",
                               player < std::ssize(room.ownSeats)
                                   ? thenClose([this, player] { switchTeam(game(), player); })
                                   : nullptr});
        }
    }
};

bool hasGuests(const Game& game) {
    const RoomState* room = game.room();
    if (game.kind != GameKind::Hosted || room == nullptr) return false;
    const auto people = std::ranges::count(room->seats, Occupant::Person, &SeatState::occupant);
    return people + std::ssize(room->spectators) > std::max<std::ptrdiff_t>(1, std::ssize(room->ownSeats));
}

} // namespace

void openPauseMenu(AppContext& context, Game& game) {
    context.speaker.play(Cue::Pause);
    context.open<PauseMenu>(game);
}

bool mayEndGame(AppContext& context, const Game& game, std::function<void()> confirmed) {
    if (!hasGuests(game)) return true;
    constexpr std::string_view question = "End the game?";
    // Closing the window once more is an answer too.
    if (context.screens.top()->title() == question) return true;
    openDialog(context, std::string{question}, "You are the host, so it ends for everybody.",
               {{"End it", std::move(confirmed)}, {"Stay"}});
    return false;
}

void leaveGame(AppContext& context, Game& game) {
    const auto leave = [&game] { game.leaving = true; };
    if (mayEndGame(context, game, leave)) leave();
}

void switchTeam(Game& game, int player) {
    const RoomState& room = *game.room();
    const Team now = room.seats.at(room.ownSeats.at(player)).team;
    game.send(ChooseTeam{player, now == Team::Gold ? Team::Teal : Team::Gold});
}

} // namespace redoubt
