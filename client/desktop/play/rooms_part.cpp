#include "client/desktop/draw/looks.hpp"
#include "client/desktop/play/parts.hpp"
#include "client/desktop/ui/widgets.hpp"
#include "shared/text.hpp"

#include <fmt/core.h>

namespace redoubt {
namespace {

constexpr auto listEvery = std::chrono::seconds{2};
constexpr auto stageTitles = textsFor<RoomStage>("Lobby", "Warm-up", "Playing", "Results");

void drawRoom(Canvas& canvas, Rect row, const RoomSummary& room) {
    const Colour fill = room.players < room.seats ? palette::text : palette::warning;
    canvas.label(fmt::format("{}/{}", room.players, room.seats), row.cutRight(34),
                 {.colour = fill, .align = Align::Right});
    canvas.label(room.players == 0 ? "Empty" : stageTitles[static_cast<std::size_t>(room.stage)],
                 row.cutRight(48), {palette::dim});
    canvas.label(room.level, row.cutRight(80).inset(2, 0), {palette::dim});
    canvas.label(titleOf(room.mode), row.cutRight(94).inset(2, 0), {palette::dim});
    canvas.label(room.name.empty() ? fmt::format("Room {}", room.id) : room.name, row);
}

class Rooms : public GamePart {
public:
    using GamePart::GamePart;

    std::string title() const override { return "Rooms"; }
    Backdrop backdrop() const override { return Backdrop::MenuMatch; }
    void back() override { game().leaving = true; }

    void update(const Moment& moment) override {
        if (const auto& list = game().connection.view().roomList) rooms_ = list->rooms;
        if (moment.now < nextListing_ || moment.idle) return;
        game().send(ListRooms{});
        nextListing_ = moment.now + listEvery;
    }

    void draw(Ui& ui) override {
        Canvas& canvas = ui.canvas();
        const auto& welcome = game().connection.view().welcome;
        Rect body = drawPage(canvas, welcome ? welcome->serverName : title(), {368, 190});
        const Rect buttons = cutLastRow(body);
        const Rect nameRow = cutLastRow(body);
        const auto drawRow = [&](int index, Rect row) {
            if (index < std::ssize(rooms_)) return drawRoom(canvas, row, rooms_[index]);
            canvas.label(rooms_.empty() ? "Open the first room" : "Any room with space", row,
                         {palette::teal});
        };
        const auto enter = [this](int index) {
            game().send(EnterRoom{{index < std::ssize(rooms_) ? rooms_[index].id : RoomId{}}});
        };
        addList(ui, body, place_, {static_cast<int>(rooms_.size()) + 1, drawRow, enter});

        const auto enterByName = [&game = game()] {
            game.send(EnterRoom{{.name = visibleText(game.roomName.text(), maxRoomName)}});
        };
        addTextField(ui, nameRow, {"Private room", "Its name"}, game().roomName, enterByName);
        ui.hint("Friends who give one name share a room that is not listed");
        addButton(ui, columnOf(buttons, 0, 2),
                  {.label = "Enter the private room", .enabled = !game().roomName.empty()}, enterByName);
        addButton(ui, columnOf(buttons, 1, 2), {"Leave"}, [this] { back(); });
    }

private:
    std::vector<RoomSummary> rooms_;
    ListPlace place_;
    Instant nextListing_;
};

} // namespace

std::unique_ptr<GamePart> roomsPart(AppContext& context, Game& game) {
    return std::make_unique<Rooms>(context, game);
}

} // namespace redoubt
