#pragma once

#include <catch2/matchers/catch_matchers_string.hpp>

namespace redoubt {

inline auto mentions(const std::string& text) {
    return Catch::Matchers::ContainsSubstring(text);
}

} // namespace redoubt
