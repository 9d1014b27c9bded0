#pragma once

#include <nlohmann/json.hpp>

#include <string>

// Slow to compile: for .cpp files only.

namespace redoubt {

using Json = nlohmann::ordered_json;

/// Bytes that are not UTF-8 become U+FFFD. With no indent it takes one line.
inline std::string toText(const Json& json, int indent = -1) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

} // namespace redoubt
