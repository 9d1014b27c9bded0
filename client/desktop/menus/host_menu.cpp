#include "client/desktop/forms/form_rows.hpp"
#include "client/desktop/menus/menus.hpp"
#include "client/desktop/menus/own_level_row.hpp"
#include "client/desktop/play/launch.hpp"

namespace redoubt {
namespace {

class HostMenu : public Screen {
public:
    explicit HostMenu(AppContext& context) : Screen(context), name_(context, 0), ownLevel_(context.folders) {}

    std::string title() const override { return "Host a game"; }
    void update(const Moment& /*moment*/) override { name_.commit(); }

    void draw(Ui& ui) override {
        Rect body = drawPage(ui.canvas(), title(), {270, 6 * (rowHeight + rowGap) + rowGap});
        const Rect buttons = cutLastRow(body);
        addButton(ui, columnOf(buttons, 0, 2), {"Open the lobby"}, [this] { start(); });
        ui.hint("Mode, level and bots are chosen in the lobby");
        addTextField(ui, cutRow(body), {"Game name", usualGameName(context())}, gameName_);
        addTextField(ui, cutRow(body), {"Password", "None"}, password_);
        ownLevel_.add(ui, body, game_);
        name_.add(ui, body, "Your name");
        addPlayersRow(ui, body, context());
        addButton(ui, columnOf(buttons, 1, 2), {"Back"}, [this] { close(); });
    }

private:
    void start() {
        name_.commit();
        close();
        game_.serverName = gameName_.text();
        game_.password = password_.text();
        hostGame(context(), game_);
    }

    OwnGame game_{usualOptionsFor(Mode::Coop)};
    NameRow name_;
    OwnLevelRow ownLevel_;
    TextEdit gameName_{maxServerName};
    TextEdit password_{maxPasswordCharacters, "", true};
};

} // namespace

void openHostMenu(AppContext& context) {
    context.open<HostMenu>();
}

} // namespace redoubt
