#include "client/desktop/start.hpp"

#include "client/desktop/editor/editor.hpp"
#include "client/desktop/menus/menus.hpp"
#include "client/desktop/play/launch.hpp"
#include "client/desktop/replay/replay_screens.hpp"

namespace redoubt {

void openFirstScreens(AppContext& context, const DesktopFlags& flags) {
    context.givenName = flags.name;
    openMainMenu(context);
    if (flags.server) {
        joinGame(context,
                 {*flags.server, flags.password, RoomChoice{.name = flags.room}, flags.spectate, true});
    } else if (!flags.edit.empty()) {
        startEditing(context, flags.edit);
    } else if (flags.solo) {
        continueCampaign(context);
    } else if (!flags.replay.empty()) {
        openReplay(context, flags.replay);
    } else {
        openLogo(context);
    }
}

} // namespace redoubt
