#pragma once

#include <nlohmann/json.hpp>

#include <string>

// Slow to compile: for .cpp files only.

namespace redoubt {

using JsonValue = nlohmann::ordered_json;

/// Bytes that are not UTF-8 become U+FFFD. With no indent it takes one line.
inline std::string toText(const JsonValue& json, int indent = -1) {
    return json.dump(indent, ' ', false, JsonValue::error_handler_t::replace);
}

} // namespace redoubt
