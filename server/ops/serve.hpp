#pragma once

#include "server/ops/configuration.hpp"

namespace redoubt {

/// Runs a dedicated server until it is stopped or has drained. It takes over the process's signals, and the
/// process must end when it returns. Throws UsageError, FileError or NetworkError if it cannot start.
void serve(const SettingSources& sources);

} // namespace redoubt
