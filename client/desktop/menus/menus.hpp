#pragma once

#include "client/desktop/app/context.hpp"

// Each pushes one screen, whose class is private to the file of its name.

namespace redoubt {

void openLogo(AppContext& context);
void openMainMenu(AppContext& context);
void openSoloMenu(AppContext& context);
void openHighScores(AppContext& context);
void openHostMenu(AppContext& context);
void openJoinMenu(AppContext& context);

} // namespace redoubt
