#include "client/desktop/app/dialogs.hpp"
#include "client/desktop/draw/looks.hpp"
#include "client/desktop/forms/form_rows.hpp"
#include "client/desktop/menus/menus.hpp"
#include "client/desktop/play/connection.hpp"
#include "client/desktop/play/lan_search.hpp"
#include "client/desktop/play/launch.hpp"
#include "shared/text.hpp"

#include <fmt/core.h>

namespace redoubt {
namespace {

constexpr int maxAddressCharacters = 260;

void drawServer(Canvas& canvas, Rect row, const FoundServer& server) {
    const ServerSummary& summary = server.summary;
    const bool playable = summary.version.compatible();
    const TextStyle detail{.colour = palette::dim, .align = Align::Right};
    canvas.label(fmt::format("{:.0f} ms", toMilliseconds(server.ping)), row.cutRight(42), detail);
    canvas.label(fmt::format("{}/{}", summary.players, summary.maxPlayers), row.cutRight(50), detail);
    if (playable) {
        const auto mode = named<Mode>(summary.mode);
        canvas.label(mode ? titleOf(*mode) : summary.mode, row.cutRight(96), {palette::dim});
    } else {
        canvas.label("Needs " + summary.version.release, row.cutRight(96), {palette::warning});
    }
    const Rect lock = row.cutRight(16);
    if (summary.locked) canvas.icon(spriteNamed("icon-lock"), lock, palette::gold);
    canvas.label(summary.name, row, {playable ? palette::text : palette::disabled});
}

class JoinMenu : public Screen {
public:
    explicit JoinMenu(AppContext& context) : Screen(context), name_(context, 0) {}

    std::string title() const override {
        return servers_.empty() ? "Join a game" : fmt::format("Join a game ({} found)", servers_.size());
    }

    void update(const Moment& moment) override {
        name_.commit();
        if (!moment.onTop || moment.idle) {
            search_.reset();
        } else if (search_) {
            servers_ = search_->found();
        } else if (problem_.empty()) {
            startSearch();
        }
    }

    void draw(Ui& ui) override {
        Rect body = drawPage(ui.canvas(), "Join a game", {368, 216});
        const Rect buttons = cutLastRow(body);
        Rect choices = body.cutBottom(2 * rowHeight + rowGap);
        body.cutBottom(2 * rowGap);
        const Rect addressRow = cutLastRow(body);
        addServerList(ui, body);

        addTextField(ui, addressRow, {"", "Or type an address: HOST or HOST:PORT"}, address_,
                     [this] { join(address_.text()); });
        Rect right = choices.cutRight(choices.width / 2 - 4);
        choices.cutRight(8);
        name_.add(ui, choices, "Your name");
        addPlayersRow(ui, choices, context());
        addChoice(ui, cutRow(right), "Room", chooseRoom_ ? "Let me choose" : "Any",
                  [this](int) { chooseRoom_ = !chooseRoom_; });
        ui.hint("Choose to pick a room, or to open a private one");
        addChoice(ui, cutRow(right), "Join as", spectate_ ? "Spectator" : "Player",
                  [this](int) { spectate_ = !spectate_; });
        addButton(ui, columnOf(buttons, 0, 2),
                  {.label = "Join", .enabled = !address_.empty() || rowCount() > 0},
                  [this] { address_.empty() ? pick(place_.selected) : join(address_.text()); });
        addButton(ui, columnOf(buttons, 1, 2), {"Back"}, [this] { close(); });
    }

private:
    /// Less those that are listed as found.
    std::vector<std::string> recent() const {
        std::vector<std::string> addresses = context().preferences.recentServers;
        for (const FoundServer& server : servers_)
            std::erase(addresses, addressText({hostToString(server.address.host), server.address.port}));
        return addresses;
    }

    int rowCount() const { return static_cast<int>(servers_.size() + recent().size()); }

    void startSearch() {
        try {
            search_.emplace();
        } catch (const NetworkError& error) {
            problem_ = error.what();
        }
    }

    void addServerList(Ui& ui, Rect area) {
        Canvas& canvas = ui.canvas();
        const auto drawRow = [&](int index, Rect row) {
            if (index < std::ssize(servers_)) return drawServer(canvas, row, servers_[index]);
            canvas.label("Joined before", row.cutRight(80),
                         {.colour = palette::disabled, .align = Align::Right});
            canvas.label(recent()[index - servers_.size()], row, {palette::dim});
        };
        addList(ui, area, place_,
                {rowCount(), drawRow, [this](int index) { pick(index); },
                 problem_.empty() ? "Looking for games on your network…\nA friend can start one with Host."
                                  : problem_});
        const bool onServer = place_.selected < std::ssize(servers_);
        ui.hint(onServer ? toString(servers_[place_.selected].address)
                         : "Games on your network appear here by themselves");
    }

    void pick(int index) {
        if (index >= std::ssize(servers_)) return join(recent()[index - servers_.size()]);
        const FoundServer& server = servers_[index];
        if (server.summary.version.compatible()) return join(toString(server.address));
        openDialog(context(), "Another version", explainMismatch(Version::ours(), server.summary.version));
    }

    void join(const std::string& address) {
        name_.commit();
        try {
            joinGame(context(), {.server = parseEndpoint(visibleText(address, maxAddressCharacters)),
                                 .room = chooseRoom_ ? std::nullopt : std::optional{RoomChoice{}},
                                 .spectate = spectate_});
        } catch (const std::invalid_argument& error) {
            openDialog(context(), "Not an address", error.what());
        }
    }

    std::optional<LanSearch> search_;
    std::string problem_;
    std::vector<FoundServer> servers_;
    ListPlace place_;
    TextEdit address_{maxAddressCharacters};
    NameRow name_;
    bool chooseRoom_{};
    bool spectate_{};
};

} // namespace

void openJoinMenu(AppContext& context) {
    context.open<JoinMenu>();
}

} // namespace redoubt
