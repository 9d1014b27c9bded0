#pragma once

#include "client/desktop/app/app.hpp"

namespace redoubt {

/// Opens the window and runs `app` in it until it ends, or until SIGINT or SIGTERM.
/// With no `size`, the window suits the desktop.
Ending runInWindow(App& app, std::optional<Pixel> size);

} // namespace redoubt
