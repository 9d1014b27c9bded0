#pragma once

#include <span>

namespace redoubt {

/// All of redoubt-server. `words` starts with the program's name. Returns the exit code.
int runServerProgram(std::span<const char* const> words) noexcept;

} // namespace redoubt
