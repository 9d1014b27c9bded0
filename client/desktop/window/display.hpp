#pragma once

namespace redoubt {

/// Throws std::runtime_error, saying what to do, where SFML would abort for want of a display.
void requireDisplay();

/// True if the processor does the drawing, as on a virtual machine. Needs an active GL context.
bool drawsInSoftware();

} // namespace redoubt
