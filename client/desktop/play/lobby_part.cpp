#include "client/desktop/draw/looks.hpp"
#include "client/desktop/forms/form_rows.hpp"
#include "client/desktop/play/parts.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace redoubt {
namespace {

void drawSeat(Canvas& canvas, Rect row, const SeatState& seat, bool teams, bool own) {
    const bool person = seat.occupant == Occupant::Person;
    const Rect mark = row.cutRight(10);
    if (person && seat.ready) canvas.icon(spriteNamed("icon-check"), mark, palette::good);
    if (seat.occupant == Occupant::Bot) canvas.icon(spriteNamed("icon-bot"), mark, palette::disabled);
    if (teams) canvas.icon(badgeOf(seat.team), row.cutLeft(11).shifted({-2, 0}), colourOf(seat.team));
    const Colour ink = person ? palette::text : palette::dim;
    canvas.label(seat.name, row, {own ? palette::gold : ink});
}

class Lobby : public GamePart {
public:
    Lobby(AppContext& context, Game& game)
        : GamePart(context, game), room_(*game.room()), options_(room_.options) {}

    std::string title() const override { return "Lobby"; }
    void back() override { openPauseMenu(context(), game()); }

    void update(const Moment& moment) override {
        // The owner's own changes show at once, so that quick presses add up on a slow link.
        room_ = *game().room();
        secondsAhead_ -= moment.seconds;
        if (secondsAhead_ <= 0) options_ = room_.options;
    }

    void draw(Ui& ui) override {
        Canvas& canvas = ui.canvas();
        canvas.fill(canvas.bounds(), palette::shade);
        Rect body =
            drawPage(canvas, title(), {372, (matchRows + 4) * (rowHeight + rowGap) + 2 * lineHeight + 6});
        const Rect buttons = cutLastRow(body);
        addButton(ui, columnOf(buttons, 0, 4),
                  {.label = ready() ? "Not ready" : "Ready", .enabled = !room_.ownSeats.empty()},
                  [this] { game().send(Ready{!ready()}); });
        ui.hint(
            fmt::format("The match starts when all are ready. {} chats", context().labelOf(Action::Chat)));
        addButton(ui, columnOf(buttons, 1, 4), {.label = "Start now", .enabled = room_.ownsRoom},
                  [this] { game().send(StartMatch{}); });
        addButton(ui, columnOf(buttons, 2, 4), {"Practise"}, [this] { game().practising = true; });
        ui.hint("Drive about while you wait");
        addButton(ui, columnOf(buttons, 3, 4), {"Leave"}, [this] { leaveGame(context(), game()); });

        drawStatus(canvas, body.cutBottom(2 * lineHeight + 2));
        body.cutBottom(4);
        addSeatList(ui, body.cutLeft(136));
        body.cutLeft(8);
        addOptions(ui, body);
    }

private:
    bool ready() const { return !room_.ownSeats.empty() && room_.seats.at(room_.ownSeats.front()).ready; }
    int people() const {
        return static_cast<int>(std::ranges::count(room_.seats, Occupant::Person, &SeatState::occupant));
    }

    std::string invitation() const {
        if (game().kind == GameKind::Hosted) return "Friends find you under Join, or at " + game().addresses;
        if (!room_.ownsRoom) return room_.owner.empty() ? "" : room_.owner + " sets up this room";
        return room_.name.empty() ? "You set up this room" : "You set up the room " + room_.name;
    }

    void drawStatus(Canvas& canvas, Rect area) const {
        const auto waiting = std::ranges::count_if(room_.seats, [](const SeatState& seat) {
            return seat.occupant == Occupant::Person && !seat.ready;
        });
        std::string status = fmt::format("{} of {} ready", people() - waiting, people());
        if (const auto seconds = game().secondsLeft()) status += fmt::format(" · starting in {}", *seconds);
        canvas.label(status, area.cutTop(lineHeight), {.align = Align::Centre});
        canvas.label(invitation(), area, {.colour = palette::teal, .align = Align::Centre});
    }

    void addSeatList(Ui& ui, Rect area) {
        std::vector<TankId> taken;
        for (std::size_t seat = 0; seat < room_.seats.size(); ++seat) {
            if (room_.seats[seat].occupant != Occupant::Nobody) taken.push_back(seat);
        }
        std::ranges::sort(taken, {}, [this](TankId seat) { return std::pair{room_.seats[seat].team, seat}; });

        Canvas& canvas = ui.canvas();
        const auto drawRow = [&](int index, Rect row) {
            if (index < std::ssize(taken)) {
                return drawSeat(canvas, row, room_.seats[taken[index]], hasTwoTeams(room_.options.mode),
                                std::ranges::count(room_.ownSeats, taken[index]) > 0);
            }
            canvas.icon(spriteNamed("icon-eye"), row.cutRight(10), palette::disabled);
            canvas.label(room_.spectators[index - taken.size()], row, {palette::dim});
        };
        addList(ui, area, place_, {static_cast<int>(taken.size() + room_.spectators.size()), drawRow});
    }

    void addOptions(Ui& ui, Rect area) {
        const int levels = static_cast<int>(room_.levelChoices.size());
        MatchChoices choices{options_,
                             options_.firstRound < levels ? room_.levelChoices[options_.firstRound] : "",
                             levels, people()};
        if (room_.ownsRoom) {
            choices.change = [this](const RoomOptions& options) { configure(options); };
        }
        addMatchRows(ui, area, choices);
        addSeatsRow(ui, area, choices);

        for (int player = 0; player < game().players; ++player) {
            const bool chooses = hasTwoTeams(room_.options.mode) && player < std::ssize(room_.ownSeats);
            const std::function<void(int)> change = [this, player](int) { switchTeam(game(), player); };
            addChoice(ui, cutRow(area), player == 0 ? "Your team" : "Player 2's team",
                      chooses ? titleOf(room_.seats.at(room_.ownSeats[player]).team) : "No teams",
                      chooses ? change : nullptr);
        }
        if (game().players == 1) addSpectating(ui, cutRow(area));
    }

    void configure(const RoomOptions& options) {
        options_ = options;
        secondsAhead_ = 1;
        game().send(ConfigureRoom{options});
    }

    void addSpectating(Ui& ui, Rect row) {
        const bool plays = !room_.ownSeats.empty() || room_.waitingForSeat;
        addChoice(ui, row, "You", plays ? "Play" : "Watch",
                  [this, plays](int) { game().send(Spectate{plays}); });
    }

    RoomState room_;
    RoomOptions options_;
    double secondsAhead_{}; ///< For which `options_` may still differ from the server's.
    ListPlace place_;
};

} // namespace

std::unique_ptr<GamePart> lobbyPart(AppContext& context, Game& game) {
    return std::make_unique<Lobby>(context, game);
}

} // namespace redoubt
