#pragma once

#include "client/desktop/app/context.hpp"
#include "client/desktop/editor/model/document.hpp"

#include <functional>

// The pages that open over the editor.

namespace redoubt {

using TakeDocument = std::function<void(const LevelDocument&)>;

/// Starts from an empty field, a character or a generated arena.
void openNewLevelPage(AppContext& context, TakeDocument take);

/// The user's levels, the built-in ones, or any path.
void openLevelBrowser(AppContext& context, TakeDocument take);

/// Name, modes, size and symmetry. Closing it makes one step of the history, as with the roster.
void openLevelPage(AppContext& context, LevelDocument& document);
void openRosterPage(AppContext& context, LevelDocument& document);

void openEditorHelp(AppContext& context);

} // namespace redoubt
