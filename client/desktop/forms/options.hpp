#pragma once

#include "client/desktop/app/context.hpp"

// Each pushes one screen, over the menus' match or over a game.

namespace redoubt {

void openOptions(AppContext& context, Backdrop backdrop);
void openControls(AppContext& context, Backdrop backdrop);

} // namespace redoubt
