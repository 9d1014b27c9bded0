#pragma once

#include "client/desktop/app/context.hpp"
#include "client/desktop/editor/model/document.hpp"

#include <functional>

// The questions that keep work from being lost. `document` must belong to the screen on top, and `then` runs
// only if the user goes through with it.

namespace redoubt {

/// Asks for a name if there is no file yet, and before replacing anything but what was last read or saved.
void saveDocument(AppContext& context, LevelDocument& document, const std::function<void()>& then = {});
void saveDocumentAs(AppContext& context, LevelDocument& document, const std::function<void()>& then = {});

/// Offers to save first, if there is unsaved work.
void leaveDocument(AppContext& context, LevelDocument& document, const std::function<void()>& then);

} // namespace redoubt
