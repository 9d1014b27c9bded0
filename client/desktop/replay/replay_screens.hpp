#pragma once

#include "client/desktop/app/context.hpp"

#include <filesystem>

namespace redoubt {

void openReplayList(AppContext& context);

/// Throws FileError for a file that cannot be played.
void openReplay(AppContext& context, const std::filesystem::path& file);

} // namespace redoubt
