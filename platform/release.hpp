#pragma once

#include <string_view>

namespace redoubt {

/// This build's version, such as "0.1.0".
std::string_view release();

} // namespace redoubt
