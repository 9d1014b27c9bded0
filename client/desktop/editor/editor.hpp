#pragma once

#include "client/desktop/app/context.hpp"

#include <filesystem>

namespace redoubt {

/// On an empty field.
void openEditor(AppContext& context);

/// On a file of any format, which need not exist yet. One that cannot be read ends the program.
void startEditing(AppContext& context, const std::filesystem::path& file);

} // namespace redoubt
