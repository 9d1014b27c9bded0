#pragma once

#include "platform/time.hpp"

#include <cstdint>

namespace redoubt {

/// Lets this process open as many descriptors as it may, and says how many that is.
std::uint64_t raiseDescriptorLimit();

/// How long the calling thread has been on a processor.
Duration threadCpuTime();

bool errorsGoToTerminal();

} // namespace redoubt
