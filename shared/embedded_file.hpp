#pragma once

#include <string_view>

namespace redoubt {

/// A file that cmake/Embed.cmake built into the program.
struct EmbeddedFile {
    std::string_view name;
    std::string_view content;
};

} // namespace redoubt
