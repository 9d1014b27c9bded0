#pragma once

#include "shared/level/glyph.hpp"

#include <optional>

namespace redoubt {

/// From the built-in GNU Unifont, which covers the Basic Multilingual Plane.
std::optional<Glyph> unifontGlyph(char32_t codePoint);

} // namespace redoubt
