#pragma once

#include "client/desktop/app/context.hpp"
#include "client/desktop/flags.hpp"

namespace redoubt {

/// The main menu, and over it whatever the flags ask for.
void openFirstScreens(AppContext& context, const DesktopFlags& flags);

} // namespace redoubt
